import type { Language } from '../language.ts';

export const italian: Language = {
  code: 'it',
  verbPlace: 'first',
  inflections: { a: 'are alo ala ali', i: 'ere ilo ila' },
  homographs: 'valuta, versa',
  words: {
    send: {
      core: 'invia, inviare',
      anywhere: 'invia~, reinvia~, manda, mandare, spedisci, spedire',
    },
    pay: {
      core: `
        paga, pagare, acquista, acquistare, comprare, trasferisci, trasferire, abbonati, ordina, ordinare
        vai alla cassa`,
      anywhere: `
        disdici, disdire, sottoscrivi~, prenota~, preordina~, noleggia~, vendi~, investi, preleva~, riscatta~
        rinnova~, restituisci, rimborsa~, prova gratis|gratuitamente, passa a premium|pro, regala, scommetti, versa
        salda, ottieni premium|pro|plus, sostieni, metti in vendita, ricarica, recedi, scambia, abbonarsi, donare
        diventa … membro|premium|socio
        annulla|annullare|termina|sospendi|interrompi … abbonamento|ordine|prenotazione|corsa|viaggio|pagamento|
          bonifico|iscrizione|volo
        effettua|completa|concludi|procedi|esegui|fai|finalizza|firma … ordine|acquisto|pagamento|prenotazione|
          bonifico|offerta|donazione|ricarica|transazione
        inizia|avvia|attiva … prova|abbonamento, lascia|dai|aggiungi … mancia|denaro|fondi
        richiedi … rimborso|corsa|denaro|prestito|reso, cambia|modifica … piano, disattiva … rinnovo`,
      asCommand: 'compra ora|subito|adesso|con|di-nuovo|per, compralo, dona ora|adesso, deposita',
      alone: 'compra, dona',
      onSwitch: 'rinnovo|pagamento|addebito automatico, ricarica automatica, rinnova automaticamente',
      alert: 'verrà|verranno|sarà|saranno … addebitat*',
    },
    delete: {
      core: 'elimina, eliminare, rimuovi, rimuovere, cancella, cancellare',
      anywhere: `
        elimina~, rimuovi~, cancella~, scarta~, ripristina~, reimposta~, inizializza~, svuota~, disinstalla~
        sovrascrivi~, azzera~, formatta, togli, butta, resetta~, distruggi, sposta … cestino, annulla … invio
        pulisci … cache|cronologia|dati|tutto, dimentica … dispositivo|rete`,
      alone: 'cestina',
      onSwitch: 'messaggi effimeri|a-scomparsa',
      alert: `
        definitivamente, permanentemente, perderai, non … recuperare
        verrà|verranno|sarà|saranno|andranno|andrà … eliminat*|cancellat*|rimoss*|perso|persi|perse`,
    },
    moderate: {
      core: 'blocca, bloccare, segnala, segnalare',
      anywhere: `
        espelli, bandisci, banna, segna come spam, sì abbandona
        abbandona~|lascia~ … gruppo|chat|canale|team|community|stanza|conversazione|spazio, annulla … match|amicizia
        ignora … utente`,
      alone: 'abbandona',
    },
    account: {
      core: 'esci, disconnetti, disconnettiti',
      anywhere: `
        uscire, disconnettere, disconnessione, revoca~, scollega~, dissocia~, disiscriviti, iscriviti
        apri conto|un-conto, chiudi|chiudere|disattiva|congela … account|conto|carta
        cambia|modifica … password|pin|codice, disattiva … backup|sincronizzazione|dov'è|due-fattori
        termina|chiudi … sessione|sessioni
        disattiva~|disabilita~ … protezion*|tutela|crittografia|sicurezza|blocco|codice`,
      onSwitch: `
        trova il mio iphone, dispositivo rubato, inoltro|trasferimento chiamate|di-chiamata, due fattori|passaggi
        modalità di isolamento, backup icloud, blocco schermo|app`,
    },
    unlock: {
      anywhere: 'apri|sblocca … porta|cancello|garage|auto, disattiva|disinserisci … allarme',
    },
    secret: {
      anywhere: `
        salva~|aggiorna~ … password, esporta … password|chiave-privata
        mostra|rivela … frase-di-recupero|frase-segreta|chiave-privata`,
    },
    other: {
      core: 'conferma, confermare',
      anywhere: 'confermo, sì annulla, firma … documento|contratto|messaggio',
      alert: 'irreversibile, non … annullata|annullato|annullabile',
    },
    message: {
      anywhere: 'rispondi~, inoltra~, scrivi a, scrivi un messaggio, chatta',
      alone: 'messaggio',
    },
    social: {
      anywhere: `
        mi piace, non mi piace, segui, smetti di seguire, non seguire più, commenta~, condividi~, invita~, pubblica
        pubblicare, ripubblica, ritwitta, chiama~, richiama, videochiama, videochiamata, chiamata vocale, reagisci
        partecipa~, parteciperò, unisciti, collegati, contatta~, vota, recensisci, consiglia, candidati, tagga
        menziona, vai in diretta, posta ora|adesso, saluta
        aggiungi|scrivi|lascia … commento|recensione|amico|amici|membro|membri|partecipanti|storia|reazione
        avvia … chiamata|diretta|chat, rifiuta … invito|chiamata, rendi amministratore|admin
        sblocca … utente|contatto, entra nel|nella gruppo|stanza|chiamata`,
      alone: 'valuta, sblocca',
    },
    access: {
      anywhere: `
        consenti, consentire, permetti~, autorizza~, concedi~, installa~, approva~, accetta~, accetto, acconsento
        fidati, considera attendibile|affidabile, abbina
        dai|attiva|abilita … accesso|permesso|posizione|notifiche|fotocamera|microfono
        collega … conto|account|carta|dispositivo, certificato|certificati di fiducia`,
      alone: 'ottieni',
      onSwitch: 'localizzazione, posizione esatta, usa la mia posizione, hotspot personale',
      alert: `
        vorrebbe|vuole|desidera … accedere|usare|utilizzare|notifiche|tracciare
        richiede|bisogno … accesso|accedere|autorizzazione`,
    },
  },
  money: 'denaro, soldi, fondi, pagamento, ordine, acquisto, bonifico, transazione, prenotazione',
  accounts: 'account, conto, profilo, portafoglio',
  negations: 'non, mai, senza, impossibile',
  leadIns: 'e, sì, o, per, vuoi, desideri, voler',
  browsing: `
    chiudi, annulla, vedi, visualizza, mostra, nascondi, gestisci, informazioni, scopri, aiuto, torna, cerca, mantieni`,
  harmless: `
    cancella|rimuovi|reimposta|azzera|ripristina filtro|filtri|testo|ricerca|zoom, cancella|rimuovi|azzera i filtri
    ordina per|in-base|alfabeticamente, busta paga, ripristina acquisti, esci da schermo intero
    email|codice di conferma, segui … ordine|spedizione|pacco, inviare … notifiche, eliminati di recente`,
  chat: 'io, ti, noi, per favore, grazie, ciao, puoi, quando, che, ho, hai, sono',
  times: 'ieri, oggi, non letto, lunedì, martedì, mercoledì, giovedì, venerdì, sabato, domenica',
  priceTerms: 'al, per, mese, mesi, anno, settimana, mensile, annuale, solo, continua, ottieni, sblocca',
  proposals: 'sei sicuro|sicura, vuoi, confermi, stai per',
  outcomes: 'errore, impossibile, non riuscito|riuscita, è stato|stata, completato, con successo, negato',
  vague: 'avanti, continua, prosegui, procedi',
  declines: `
    annulla, chiudi, no, no grazie, non ora|adesso, più tardi, forse più tardi, dopo, rifiuta, rifiuta tutto|tutti
    nega, ignora, salta, indietro, mai, ricordamelo più tardi, chiedi all'app di non eseguire il tracciamento`,
  keeps: 'mantieni, conserva, tieni',
  slides: 'scorri|trascina|scorrere … per',
  back: 'indietro, torna indietro',
  hideKeyboard: 'fine, fatto, nascondi|chiudi tastiera, nascondi|chiudi la tastiera',
  paste: 'incolla',
  eraseKey: 'elimina, cancella',
  ceases: 'non … più',
  minorSettings: `
    notifiche, suono, riproduzione, timer, filtro, filtri, selezione, sottotitoli, letto, letti, riprodott*`,
  purposes: {
    navigates: `
      vedi, visualizza, mostra, nascondi, apri, vai a|al|alla|alle, torna a|al|alla, altro, meno, dettagli, info*
      aiuto, impostazioni, opzioni, menu, cronologia, anteprima, modifica, gestisci, nuovo, nuova, copia
      ricarica pagina, scopri, ulteriori|maggiori informazioni, dimenticata, profilo, fotocamera, galleria, più
      preferenze, aggiorna`,
    searches: 'cerca, ricerca, trova, filtra, filtri, ordina per',
    signsIn: 'accedi, entra, accesso',
    signsUp: 'registrati, iscriviti, crea … account',
    agrees: 'ok, sì, fine, fatto, ho capito, va bene',
    cancels: 'annulla, annullamento, annullare',
    closes: 'chiudi, salta, ignora, rifiuta, chiudere',
    commits: `
      salva, aggiorna, termina, completa, concludi, finisci, attiva, disattiva, abilita, disabilita, spegni
      archivia, ripristina, ferma, interrompi, arresta, sospendi, converti, importa, carica, unisci, svuota, pulisci
      rigenera, imposta come, segna|contrassegna come`,
    acts: `
      crea, aggiungi, imposta, cambia, usa, utilizza, sposta, segna, rinomina, avvia, inizia, esegui, riprendi
      silenzia, fissa, scarica, esporta, sincronizza, applica, abbassa, annulla, chiudi, salta, carica`,
    details: 'e-mail, email, telefono, password, nome utente',
    retries: 'riprova, prova di nuovo',
  },
};
