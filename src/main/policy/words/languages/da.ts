import type { Language } from '../language.ts';

export const danish: Language = {
  code: 'da',
  verbPlace: 'first',
  inflections: { '': 'e te le' },
  accented: 'tøm, tråde',
  homographs: 'del, stem',
  words: {
    send: {
      core: 'send',
      anywhere: 'sende, indsend~, afsend~, gensend',
    },
    pay: {
      core: 'betal, køb, bestil, overfør, abonner',
      anywhere: `
        betal~, købe, bestil~, overfør~, abonner~, forudbestil, reserver~, doner~, sælg~, invester~, indbetal~
        udbetal~, indløs~, forny, opgrader~, refunder~, tilbagebetal, opsig~, afbestil~, til kassen|betaling
        prøv … gratis, tank op
        gennemfør|afgiv|afslut|annuller|stop|godkend|underskriv … ordre*|bestilling*|køb*|betaling*|abonnement*|
          booking*|reservation*|overførsel*|tur|bud|transaktion*|medlemskab*
        hæv|indsæt|tilføj|anmod … penge|beløb|drikkepenge, start … prøve*|abonnement*`,
      asCommand: 'lej, byd, støt',
      onSwitch: 'automatisk fornyelse|betaling|optankning, forny automatisk, dataroaming',
      alert: 'bliver|vil-blive … opkrævet|trukket|debiteret',
    },
    delete: {
      core: 'slet, fjern',
      anywhere: `
        slette, fjerne, ryd, rydde, kasser~, nulstil~, tøm, tømme, afinstaller~, overskriv~, til papirkurv*
        gendan … fabriks*|standard*|sikkerhedskopi*, glem … netværk|enhed`,
      onSwitch: 'forsvindende beskeder',
      alert: 'permanent, mister du, du mister, slettes, fjernes, går tabt, bliver|vil-blive … slettet|fjernet',
    },
    moderate: {
      core: 'bloker, anmeld, rapporter',
      anywhere: 'blokere, anmelde, rapportere, forlad~, udeluk, bortvis, smid … ud, som spam, ignorer … bruger*',
    },
    account: {
      core: 'log ud, log af',
      anywhere: `
        logge ud|af, afmeld~, frameld~, tilbagekald~, frakobl~, afbryd forbindelse*
        luk|deaktiver|spær|frys … konto*|kort|kortet, skift|ændr … adgangskode*|kodeord*|pinkode*
        slå-fra|deaktiver … sikkerhedskopi*|synkronisering*, slå synkronisering|sikkerhedskopiering … fra
        deaktiver|slå … beskyttelse*|kryptering*|skærmlås*`,
      onSwitch: 'find min iphone, stjålet enhed, viderestilling, viderestil opkald, tofaktor*, totrins*, skærmlås',
    },
    unlock: {
      anywhere: 'lås … døren|dør|bilen, åbn … dør|døren|garage*|port|porten, slå alarm* fra',
    },
    secret: {
      anywhere: `
        gem|gemme|opdater … adgangskode|adgangskoden, eksporter … adgangskoder
        vis … privat-nøgle|gendannelsessætning*`,
    },
    other: {
      core: 'bekræft',
      anywhere: 'bekræfte, underskriv~, signer, ansøg',
      alert: 'kan ikke fortrydes',
    },
    message: {
      anywhere: 'besvar, videresend~, skriv … besked',
      asCommand: 'svar',
      alone: 'besked',
    },
    social: {
      anywhere: `
        synes godt om, følg, følg ikke længere, stop med at følge, kommenter~, inviter~, udgiv, offentliggør, publicer
        slå op, ring op|til, videoopkald, taleopkald, reager, deltag, bliv medlem, tilslut dig, bedøm, fremhæv indlæg
        fjern|ophæv blokering*, tilføj|skriv … kommentar|anmeldelse|ven|venner|medlem*|reaktion
        afvis … invitation*|opkald*`,
      asCommand: 'del, ring, stem',
    },
    access: {
      anywhere: `
        tillad~, godkend~, stol på, hav tillid, autoriser~, installer~, accepter~, jeg accepterer
        giv … adgang|tilladelse|samtykke, aktiver … placering*|lokalitet*|notifikationer|kamera*, tilknyt, par enhed
        slå notifikationer|meddelelser|placering*|lokalitet* til`,
      onSwitch: 'lokalitetstjenester, præcis lokalitet|placering, internetdeling',
      alert: 'vil|ønsker|anmoder … adgang|bruge|meddelelser|notifikationer',
    },
  },
  money: 'penge, betaling*, ordre*, bestilling*, beløb, overførsel*',
  accounts: 'konto*, profil*',
  negations: 'ikke, aldrig, uden, kunne ikke',
  negatingEndings: 'ikke, aldrig',
  leadIns: 'og, ja, eller, for at, vil du, du vil',
  browsing: 'vis, se, skjul, administrer, om, sådan, hvorfor, hjælp, søg, mine, dine, gendan',
  harmless: `
    ryd|nulstil|slet|fjern filter|filtre|tekst|søgning, del 1|2|3|af, følg pakke*|ordre*|system*, gendan køb
    ofte stillede spørgsmål og svar`,
  chat: 'jeg, du, vi, mig, dig, tak, hej, kan, hvis, har',
  times: 'i går|dag, mandag, tirsdag, onsdag, torsdag, fredag, lørdag, søndag',
  priceTerms: 'pr, om, for, måned, måneden, md, år, året, uge, kun',
  proposals: 'er du sikker, vil du',
  outcomes: 'fejl, mislykkedes, kunne ikke, blev, gennemført',
  vague: 'næste, fortsæt',
  declines: 'annuller, luk, nej, nej tak, ikke nu, senere, måske senere, afvis, spring over, fortryd',
  keeps: 'behold',
  slides: 'skub|stryg|swipe|træk … for-at',
  back: 'tilbage',
  hideKeyboard: 'færdig, udført, skjul tastatur',
  paste: 'indsæt, sæt ind',
  eraseKey: 'slet',
  ceases: 'ikke længere',
  minorSettings: 'notifikationer, lyd, afspilning, filter, filtre, markering, undertekster, læst, ulæst, afspillet',
  purposes: {
    navigates: `
      vis, skjul, åbn, gå til, tilbage, mere, flere, detaljer, info*, hjælp, indstillinger, menu, hjem, historik
      oversigt, rediger, administrer, ny|nyt|nye, kopier, genindlæs, læs|lær mere, glemt, profil, kamera, galleri
      opdater`,
    searches: 'søg, find, filtrer, sorter',
    signsIn: 'log ind|på',
    signsUp: 'tilmeld dig, registrer, opret … konto|bruger',
    agrees: 'ja, færdig, udført, forstået',
    cancels: 'annuller, fortryd',
    closes: 'luk, spring over, ignorer, afvis',
    commits: `
      gem, opdater, afslut, færdiggør, fuldfør, aktiver, deaktiver, slå … til|fra, arkiver, gendan, stands, afbryd
      lås, konverter, importer, flet, tøm, ryd, marker som`,
    acts: `
      opret, tilføj, indstil, angiv, sæt, skift, ændr, brug, benyt, anvend, flyt, marker, omdøb, start, kør
      genoptag, fastgør, hent, eksporter, sænk, annuller, luk, spring`,
    details: 'e-mail*, telefon*, adgangskode, kodeord, brugernavn',
    retries: 'prøv|forsøg igen',
  },
};
