import type { Language } from '../language.ts';

export const catalan: Language = {
  code: 'ca',
  verbPlace: 'first',
  inflections: { a: 'ar eu', eix: 'ir iu' },
  homographs: 'compra, reserva, ven, informa, sortir, treu, veta, bandeja, publica',
  words: {
    send: {
      core: 'envia, enviar',
      anywhere: 'envia~, tramet, trameteu, trametre',
    },
    pay: {
      core: 'paga, pagar, compra ara, comprar, transfereix, subscriu-te, subscriu-me',
      anywhere: `
        pagueu, compreu, transfereix~, subscriu, subscriure, subscriviu-vos, reservar, reserveu, lloga~, vendre
        inverteix~, diposita~, recarrega~, renova~, bescanvia~, reemborsa~, contracta~
        fes|feu|fer … comanda|pagament|donació|donatiu|transferència|reserva|oferta|compra
        finalitza~|completa~|tramita~ … compra|comanda|pagament
        cancel·la|cancel·lar|cancel·leu|anul·la|anul·lar … subscripció|comanda|reserva|viatge|pagament
        inicia~|comença~ … prova|subscripció, prova gratis|gratuïtament
        retira~|afegeix~|ingressa~ … diners|fons|saldo, demana~|sol·licita … reemborsament|diners|taxi|préstec`,
      asCommand: 'compra, reserva, ven',
      onSwitch: 'renovació automàtica, itinerància',
      alert: 'es|et|us cobrarà|cobraran|carregarà',
    },
    delete: {
      core: 'suprimeix, elimina, esborra, esborrar',
      anywhere: `
        suprimeix~, elimina~, esborra~, treu, treure, descarta~, restableix~, reinicialitza~, buida~
        desinstal·la|desinstal·lar, sobreescriu, destrueix~, neteja~, mou … paperera, restaura~ … còpia|fàbrica
        oblida~ … xarxa|dispositiu`,
      alert: `
        permanentment, definitivament, perdràs, perdreu
        se|es|s' suprimirà|suprimiran|eliminarà|eliminaran|esborrarà|esborraran|perdrà|perdran`,
    },
    moderate: {
      core: 'bloqueja, bloca, denuncia',
      anywhere: `
        bloqueja~, bloca~, denuncia~, expulsa~, bandeja, veta, abandona~, informa~ de|d'|sobre, marca~ … brossa|spam
        surt|sortir|deixa~ … grup|sala|xat|conversa|canal, ignora~ … usuari`,
      alone: 'informa, reporta',
    },
    account: {
      core: 'tanca la sessió, tanca sessió',
      anywhere: `
        tanca~|finalitza~ … sessió|sessions|compte, desconnecta~, desvincula~, desenllaça~, revoca~
        dona't|donar-se|dona'm de baixa, desactiva~|congela~ … compte|targeta|còpia|còpies
        canvia~ … contrasenya|pin|codi, desactiva~|inhabilita~ … protecció|xifratge|seguretat|bloqueig|sincronització`,
      alone: 'surt, sortir',
      onSwitch: `
        buscar l'iphone, cas de robatori, desviament de trucades, doble factor, dos passos|factors
        bloqueig de pantalla`,
    },
    unlock: {
      anywhere: 'obre|obrir|desbloqueja~ … porta|garatge|cotxe, desactiva~ … alarma',
    },
    secret: {
      anywhere: `
        desa~|guarda~|actualitza~ … contrasenya, exporta~ … contrasenyes, mostra~ … frase-de-recuperació|clau-privada`,
    },
    other: {
      core: 'confirma, confirmar',
      anywhere: 'confirmeu',
      asCommand: 'signa~',
      alert: 'no … desfer, irreversible',
    },
    message: {
      anywhere: 'respon, respondre, responeu, contesta~, reenvia~, escriu … missatge',
      alone: 'missatge',
    },
    social: {
      anywhere: `
        m'agrada, segueix~, deixa de seguir, comenta~, comparteix~, convida~, publica~, impulsa~, truca~, videotrucada
        trucada de veu|vídeo, reacciona~, uneix-te, uneix-m'hi, unir-se, uniu-vos, vota~, contacta~, desbloqueja
        desbloca, afegeix~|escriu … comentari|ressenya|amic|membres|reacció, rebutja~ … invitació|trucada
        inicia~ … trucada, fes administrador`,
    },
    access: {
      anywhere: `
        permet, permetre, permeteu, confia~, autoritza~, concedeix~, instal·la|instal·lar, aprova~, accepta~, accepto
        hi estic d'acord, enllaça~, vincula~, dona~|activa~ … accés|permís|ubicació|notificacions|càmera`,
      alone: 'obtén, obtenir',
      onSwitch: 'serveis de localització, ubicació exacta',
      alert: 'vol|voldria … accedir|utilitzar|notificacions|fer-servir, necessita … accés|permís',
    },
  },
  money: 'diners, pagament, comanda, transferència',
  accounts: 'compte, perfil',
  negations: 'no, mai, sense, no ho|el|la',
  leadIns: 'i, sí, o, per, vols, voleu',
  browsing: 'mostra, veure, amaga, oculta, gestiona, quant a, com, ajuda, cerca',
  harmless: `
    esborra|neteja|restableix|elimina el|els|la filtre|filtres|text|cerca, segueix llegint|editant
    envia~ … notificacions`,
  chat: 'jo, tu, si us plau, gràcies, hola, pots, quan',
  times: 'ahir, avui, dilluns, dimarts, dimecres, dijous, divendres, dissabte, diumenge',
  priceTerms: `al, per, mes, any, l'any, setmana, només`,
  proposals: 'segur que, vols, voleu',
  outcomes: `error, no s'ha pogut, ha fallat, correctament, s'ha`,
  vague: `següent, continua, d'acord`,
  declines: `
    cancel·la, cancel·lar, tanca, tancar, no, ara no, no gràcies, més tard, rebutja, denega, omet
    no permetis|ho-permetis`,
  keeps: 'conserva, mantén, mantenir',
  slides: 'llisca|fes-lliscar|arrossega … per',
  back: 'enrere, torna',
  hideKeyboard: 'fet, amaga|oculta el teclat',
  paste: 'enganxa, enganxar',
  eraseKey: 'suprimeix, esborra, elimina',
  ceases: 'ja no',
  minorSettings: 'notificacions, so, reproducció, temporitzador, filtre*, selecció, subtítols, llegit*, reproduït*',
  purposes: {
    navigates: `
      mostra, veure, visualitza, amaga, obre, obrir, vés a, torna, enrere, més, detalls, informació, quant a, ajuda
      configuració, opcions, menú, inici, historial, edita, gestiona, nou, nova, copia, perfil, càmera, galeria
      preferències, actualitza, actualitzar`,
    searches: 'cerca, cercar, busca, filtra, ordena',
    signsIn: 'inicia|iniciar sessió, inicia la sessió, entra',
    signsUp: `registra't, registrar-se, crea|crear … compte`,
    agrees: `sí, fet, entesos, d'acord, val`,
    cancels: 'cancel·la, cancel·lar',
    closes: 'tanca, tancar, omet, ignora, rebutja',
    commits: `
      desa, desar, guarda, guardar, actualitza, actualitzar, finalitza, finalitzar, acaba, activa, activar
      desactiva, desactivar, habilita, inhabilita, arxiva, arxivar, restaura, atura, aturar, avorta, interromp
      suspèn, converteix, importa, puja, fusiona, buida, neteja, marca com`,
    acts: `
      crea, crear, afegeix, afegir, estableix, canvia, canviar, usa, utilitza, fes, mou, marca, reanomena, inicia
      comença, reprèn, silencia, fixa, baixa, exporta, aplica, cancel·la, tanca, omet`,
    details: `correu, telèfon, contrasenya, nom d'usuari`,
    retries: 'torna-ho a provar, torna a provar|intentar, reintenta',
  },
};
