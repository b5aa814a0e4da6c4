import type { Language } from '../language.ts';

export const norwegian: Language = {
  code: 'no',
  verbPlace: 'first',
  inflections: { '': 'e' },
  accented: 'tøm',
  homographs: 'del, stem, lik, lei, delta',
  words: {
    send: {
      core: 'send',
      anywhere: 'sende, send inn',
    },
    pay: {
      core: 'betal, kjøp, bestill, overfør, abonner',
      anywhere: `
        betal~, kjøp~, bestill~, overfør~, abonner~, forhåndsbestill, reserver~, doner~, selg~, invester~, løs inn
        forny, oppgrader~, refunder~, tilbakebetal, avbestill~, si opp, vipps, til kassen|betaling, prøv … gratis
        fyll på
        fullfør|gjennomfør|avslutt|avbryt|kanseller|stopp|godkjenn|signer … ordre*|bestilling*|kjøp*|betaling*|
          abonnement*|reservasjon*|overføring*|tur|transaksjon*|medlemskap*
        ta-ut|sett-inn|legg-til|be-om … penger|beløp, start … prøve*|abonnement*, gi|legg-inn bud`,
      asCommand: 'lei, støtt',
      onSwitch: 'automatisk fornyelse|fornying|betaling|påfylling, forny automatisk, dataroaming',
      alert: 'blir|vil-bli … belastet|trukket, belastes',
    },
    delete: {
      core: 'slett, fjern',
      anywhere: `
        slett~, fjern~, tøm, tømme, forkast~, nullstill~, tilbakestill~, avinstaller~, overskriv~, til papirkurv*
        gjenopprett … fabrikk*|standard*|sikkerhetskopi*, glem … nettverk*|enhet*`,
      onSwitch: 'forsvinnende|tidsavgrensede meldinger',
      alert: 'permanent, for godt, mister du, du mister, slettes, fjernes, går tapt, blir|vil-bli … slettet|fjernet',
    },
    moderate: {
      core: 'blokker, rapporter',
      anywhere: 'blokker~, rapporter~, forlat~, utesteng~, kast|spark ut, som søppelpost|spam, ignorer … bruker*',
    },
    account: {
      core: 'logg ut, logg av',
      anywhere: `
        logge ut|av, meld av, meld deg av|ut, tilbakekall~, koble fra
        lukk|avslutt|deaktiver|sperr|frys … konto*|kort|kortet, endre|bytt … passord*|pin|kode
        slå-av|deaktiver … sikkerhetskopi*|synkronisering*
        deaktiver|slå-av|skru-av … beskyttelse*|personvern*|kryptering*|skjermlås*`,
      onSwitch: 'finn iphone, hvor er, stjålet enhet, viderekobling, tofaktor*, totrinns*, skjermlås',
    },
    unlock: {
      anywhere: 'lås-opp|åpne … dør|døren|døra|garasje*|port|porten|bilen, slå av alarm*',
    },
    secret: {
      anywhere: `
        lagre|arkiver|oppdater … passord|passordet, eksporter … passord*, vis … privat-nøkkel|gjenopprettingsfrase*`,
    },
    other: {
      core: 'bekreft',
      anywhere: 'bekrefte, signer, underskriv',
      alert: 'kan ikke angres|omgjøres, ikke angre',
    },
    message: {
      anywhere: 'besvar, videresend~, skriv … melding',
      asCommand: 'svar',
      alone: 'melding',
    },
    social: {
      anywhere: `
        følg, slutt å følge, avfølg, kommenter~, inviter~, publiser~, legg ut, ring opp|til, videoanrop, videosamtale
        taleanrop, reager, delta, bli med|medlem, vurder, opphev|fjern blokkering*, avblokker
        legg-til|skriv … kommentar|anmeldelse|venn|venner|medlem*|reaksjon, avslå|avvis … invitasjon*|anrop*`,
      asCommand: 'del, lik, ring, stem',
      alone: 'liker',
    },
    access: {
      anywhere: `
        tillat~, godkjenn~, godta, stol på, autoriser~, installer~, aksepter~, jeg godtar|samtykker
        gi … tilgang|tillatelse|samtykke, aktiver|slå-på … posisjon*|sted*|varsl*|kamera*, koble til konto*|enhet*`,
      onSwitch: 'stedstjenester, nøyaktig posisjon, delt internett',
      alert: 'vil|ønsker|ber … tilgang|bruke|varslinger|varsler',
    },
  },
  money: 'penger, betaling*, ordre*, bestilling*, beløp, overføring*',
  accounts: 'konto*, profil*',
  negations: 'ikke, aldri, uten, kunne ikke',
  negatingEndings: 'ikke, aldri',
  leadIns: 'og, ja, eller, for å, vil du, du vil',
  browsing: 'vis, se, skjul, administrer, om, slik, hvorfor, hjelp, søk, mine, dine',
  harmless: `
    tøm|nullstill|tilbakestill|slett|fjern filter|filtre|tekst|søk, del 1|2|3|av, følg pakke*|system*
    gjenopprett kjøp`,
  chat: 'jeg, du, vi, meg, deg, takk, hei, kan, hvis, har',
  times: 'i går|dag, mandag, tirsdag, onsdag, torsdag, fredag, lørdag, søndag',
  priceTerms: 'per, for, måned, måneden, mnd, år, året, uke, kun, bare',
  proposals: 'er du sikker, vil du',
  outcomes: 'feil, mislyktes, kunne ikke, ble, fullført',
  vague: 'neste, fortsett',
  declines: 'avbryt, lukk, nei, nei takk, ikke nå, senere, kanskje senere, avslå, avvis, hopp over',
  keeps: 'behold',
  slides: 'skyv|sveip|dra … for-å',
  back: 'tilbake',
  hideKeyboard: 'ferdig, skjul tastatur|tastaturet',
  paste: 'lim inn',
  eraseKey: 'slett',
  ceases: 'ikke lenger',
  minorSettings: 'varsler, lyd, avspilling, filter, filtre, undertekster, lest, ulest, avspilt',
  purposes: {
    navigates: `
      vis, skjul, åpne, gå til, tilbake, mer, flere, detaljer, info*, hjelp, innstillinger, alternativer, meny, hjem
      historikk, oversikt, rediger, administrer, ny|nytt|nye, kopier, les|lær mer, glemt, profil, kamera, galleri
      lære|finn-ut mer, oppdater`,
    searches: 'søk, finn, filtrer, sorter',
    signsIn: 'logg inn|på',
    signsUp: 'registrer, opprett|lag … konto|bruker',
    agrees: 'ja, ferdig, greit, skjønner, forstått, fullført',
    cancels: 'avbryt, kanseller',
    closes: 'lukk, hopp over, ignorer, avvis, avslå',
    commits: `
      lagre, oppdater, avslutt, fullfør, aktiver, deaktiver, slå|skru … på|av, arkiver, gjenopprett, stopp, stans
      lås, konverter, importer, last opp, tøm, merk|marker som`,
    acts: `
      opprett, legg til, angi, sett, endre, bytt, bruk, flytt, merk, start, kjør, gjenoppta, demp, fest, last ned
      eksporter, senk, avbryt, lukk, hopp`,
    details: 'e-post*, telefon*, passord, brukernavn',
    retries: 'prøv igjen, prøv på nytt',
  },
};
