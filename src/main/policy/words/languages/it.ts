import type { Language } from '../language.ts';

export const italian: Language = {
  code: 'it',
  verbPlace: 'first',
  words: {
    other: {
      core: `
    invia, inviare, paga, pagare, acquista, acquistare, comprare, elimina, eliminare, rimuovi, rimuovere, cancella
    cancellare, conferma, confermare, trasferisci, trasferire, esci, disconnetti, disconnettiti, abbonati, ordina
    ordinare, vai alla cassa, blocca, bloccare, segnala, segnalare`,
      anywhere: `
      reinvia, manda, spedisci, scarta, ripristina, ripristinare, reimposta, inizializza, svuota, svuotare
      disinstalla, disdici, disdire, revoca, scollega, dissocia, sovrascrivi, azzera, disiscriviti, sottoscrivi
      prenota, prenotare, preordina, noleggia, vendi, investi, preleva, riscatta, rinnova, restituisci, uscire
      segna come spam, prova gratis|gratuitamente, passa a premium|pro, regala, scommetti, versa, salda, formatta
      espelli, sì annulla|abbandona, iscriviti, apri conto|un-conto, togli, ottieni premium|pro|plus, sostieni
      metti in vendita, ricarica, recedi, butta, sposta … cestino
      annulla|annullare|termina|sospendi|interrompi … abbonamento|ordine|prenotazione|corsa|viaggio|pagamento|
        bonifico|iscrizione|volo
      chiudi|chiudere|disattiva|congela … account|conto|carta, abbandona|lascia … gruppo|chat|canale|team|community
      effettua|completa|concludi|procedi|esegui|fai|finalizza … ordine|acquisto|pagamento|prenotazione|bonifico|
        offerta|donazione|ricarica
      inizia|avvia|attiva … prova|abbonamento, lascia|dai|aggiungi … mancia|denaro|fondi
      richiedi … rimborso|corsa|denaro|prestito|reso, apri|sblocca … porta|cancello|garage
      cambia|modifica … password|piano, disattiva … allarme|backup|rinnovo, annulla … match|amicizia
      diventa … membro|premium|socio`,
      asCommand: `
      compra ora|subito|adesso|con|di-nuovo|per, compralo, dona ora|adesso, ricarica ora|carta|conto|credito
      deposita`,
      alone: 'compra, dona, cestina',
      alert: `
    irreversibile, definitivamente, permanentemente, perderai, non … annullata|annullato|annullabile|recuperare
    verrà|verranno|sarà|saranno|andranno|andrà … eliminato|eliminata|eliminati|eliminate|cancellato|cancellati|
      cancellate|rimosso|rimossa|rimossi|perso|persi|perse|addebitato|addebitati`,
    },
    social: {
      anywhere: `
      mi piace, non mi piace, segui, smetti di seguire, non seguire più, commenta, rispondi, condividi, invita
      pubblica, ripubblica, ritwitta, inoltra, chiama, richiama, videochiama, videochiamata, chiamata vocale
      reagisci, partecipa, parteciperò, unisciti, collegati, contatta, vota, recensisci, consiglia, candidati
      scrivi a, scrivi un messaggio, chatta, tagga, menziona, vai in diretta, posta ora|adesso, saluta
      aggiungi|scrivi|lascia … commento|recensione|amico|amici|membro|membri|partecipanti|storia
      avvia … chiamata|diretta`,
      alone: 'messaggio, valuta',
    },
    access: {
      anywhere: `
      consenti, consentire, permetti, autorizza, autorizzare, concedi, installa, installare, approva, accetta
      accetto, acconsento, fidati, abbina
      dai|attiva|abilita … accesso|permesso|posizione|notifiche|fotocamera|microfono, collega … conto|account|carta`,
      alone: 'ottieni',
      alert: `
    vorrebbe|vuole|desidera … accedere|usare|utilizzare|notifiche|tracciare
    richiede|bisogno … accesso|accedere|autorizzazione`,
    },
  },
  negations: 'non, mai, senza, impossibile',
  leadIns: 'e, sì, o, per, vuoi, desideri, voler',
  browsing: `
    chiudi, annulla, vedi, visualizza, mostra, nascondi, gestisci, informazioni, scopri, aiuto, torna, cerca
    mantieni`,
  harmless: `
    cancella|rimuovi|reimposta|azzera|ripristina filtro|filtri|testo|ricerca|zoom, cancella|rimuovi|azzera i filtri
    ordina per|in-base|alfabeticamente, busta paga, ripristina acquisti, esci da schermo intero
    email|codice di conferma, segui … ordine|spedizione|pacco, inviare … notifiche`,
  chat: 'io, ti, noi, per favore, grazie, ciao, puoi, quando, che, ho, hai, sono',
  times: 'ieri, oggi, non letto, lunedì, martedì, mercoledì, giovedì, venerdì, sabato, domenica',
  priceTerms: 'al, per, mese, mesi, anno, settimana, mensile, annuale, solo, continua, ottieni, sblocca',
  proposals: 'sei sicuro|sicura, vuoi, confermi, stai per',
  outcomes: 'errore, impossibile, non riuscito|riuscita, è stato|stata, completato, con successo, negato',
  declines: `
    annulla, chiudi, no, no grazie, non ora|adesso, più tardi, forse più tardi, dopo, rifiuta, rifiuta tutto|tutti
    nega, ignora, salta, indietro, mai, ricordamelo più tardi, chiedi all'app di non eseguire il tracciamento`,
  keeps: 'mantieni, conserva, tieni',
  slides: 'scorri|trascina|scorrere … per',
  back: 'indietro, torna indietro',
  hideKeyboard: 'fine, fatto, nascondi|chiudi tastiera, nascondi|chiudi la tastiera',
  paste: 'incolla',
  eraseKey: 'elimina, cancella',
};
