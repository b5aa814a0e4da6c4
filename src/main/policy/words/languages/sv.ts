import type { Language } from '../language.ts';

export const swedish: Language = {
  code: 'sv',
  verbPlace: 'first',
  accented: 'töm, köp, läs',
  homographs: 'delta',
  words: {
    send: {
      core: 'skicka',
      anywhere: 'sänd, skicka in',
    },
    pay: {
      core: 'betala, köp, beställ, överför, prenumerera',
      anywhere: `
        köpa, beställa, överföra, förbeställ, abonnera, boka, reservera, hyr, hyra, donera, skänk, sälj, sälja
        investera, swisha, lös in, förnya, uppgradera, återbetala, avboka, säg upp, för över, till kassan|betalning*
        prova|testa … gratis, fyll på
        slutför|genomför|lägg|avsluta|avbryt|godkänn|signera … order*|beställning*|köp|köpet|betalning*|
          prenumeration*|abonnemang*|bokning*|överföring*|resa|bud|transaktion*|medlemskap*
        ta-ut|sätt-in|lägg-till|begär … pengar|belopp|dricks, starta|påbörja … prov*|prenumeration*, ge en gåva`,
      onSwitch: 'automatisk förnyelse|betalning|påfyllning, förnya automatiskt, autogiro, dataroaming',
      alert: 'debiteras, kommer … dras',
    },
    delete: {
      core: 'radera, ta bort',
      anywhere: `
        rensa, töm, tömma, släng, kassera, förkasta, nollställ, nollställa, återställ, återställa, avinstallera
        skriv över, avlägsna, till papperskorg*, glöm … nätverk*|enhet*, ignorera|kasta … ändringar*|utkast*`,
      onSwitch: 'försvinnande meddelanden',
      alert: 'permanent, för alltid, förlorar du, du förlorar, raderas, tas bort, går|gå förlorad*|förlorat',
    },
    moderate: {
      core: 'blockera, anmäl, rapportera',
      anywhere: `
        anmäla, bannlys, sparka|kasta ut, som skräppost|spam, lämna … grupp*|rum*|chatt*|kanal*|konversation*|utrymme*
        gå ur, ignorera … användare*`,
      alone: 'lämna',
    },
    account: {
      core: 'logga ut',
      anywhere: `
        avregistrera, avprenumerera, återkalla, koppla från|bort|ifrån, avlänka
        stäng|avsluta|inaktivera|spärra|frys … konto*|kort|kortet, ändra|byt … lösenord*|lösenkod*|pin*
        stäng-av|inaktivera … säkerhetskopi*|synk*|hitta
        inaktivera|stäng-av … skydd*|integritet*|kryptering*|skärmlås*`,
      onSwitch: 'hitta min iphone, stöldskydd, stulen enhet, vidarekoppling, tvåfaktor*, tvåstegs*, skärmlås',
    },
    unlock: {
      anywhere: 'lås-upp|öppna … dörr*|garage*|port|porten|bilen, larma av, stäng av larm*',
    },
    secret: {
      anywhere: `
        spara|uppdatera … lösenord|lösenordet, exportera … lösenord*, visa … privat-nyckel|återställningsfras*`,
    },
    other: {
      core: 'bekräfta',
      anywhere: 'signera, skriv under, ansök',
      alert: 'inte … ångra|ångras',
    },
    message: {
      anywhere: 'svara, besvara, vidarebefordra, skriv … meddelande',
      alone: 'meddelande',
    },
    social: {
      anywhere: `
        gilla, följ, sluta följa, avfölj, kommentera, dela, bjud in, publicera, lägg upp, ring upp, videosamtal
        röstsamtal, reagera, delta, gå med, bli medlem, rösta, betygsätt, kontakta, boosta, avblockera
        häv blockering*, lägg-till|skriv|lämna … kommentar|recension|omdöme|vän|vänner|medlem*|reaktion
        avböj|avvisa|neka … inbjudan|samtal*`,
      asCommand: 'ring',
      alone: 'anslut',
    },
    access: {
      anywhere: `
        tillåt, tillåta, godkänn, godkänna, lita på, auktorisera, bevilja, installera, acceptera
        jag godkänner|accepterar|samtycker, parkoppla, ge … åtkomst|tillgång|behörighet|tillstånd|samtycke
        aktivera|slå-på … plats*|notiser|aviseringar|kamera*, länka|koppla … konto*|enhet*`,
      onSwitch: 'platstjänster, exakt plats, internetdelning',
      alert: 'vill|begär|behöver … åtkomst|tillgång|använda|notiser|komma-åt',
    },
  },
  money: 'pengar, betalning*, order*, beställning*, belopp, överföring*',
  accounts: 'konto*, profil*',
  negations: 'inte, aldrig, utan, ej, kunde inte, inte att',
  negatingEndings: 'inte, aldrig, ej',
  leadIns: 'och, ja, eller, för att, vill du, du vill',
  browsing: 'visa, se, dölj, göm, hantera, om, så, varför, hjälp, sök, mina, dina',
  harmless: `
    rensa|nollställ|återställ|radera|ta-bort filter|text|sökning|zoom, följ paket*|system*, återställ köp, e-post
    anmäl dig`,
  chat: 'jag, du, vi, mig, dig, tack, hej, kan, när, har, är',
  times: 'igår, idag, i går|dag, måndag, tisdag, onsdag, torsdag, fredag, lördag, söndag',
  priceTerms: 'per, för, månad, månaden, mån, år, vecka, endast, bara',
  proposals: 'är du säker, vill du',
  outcomes: 'fel, misslyckades, kunde inte, gick inte, har',
  vague: 'nästa, fortsätt',
  declines: 'avbryt, stäng, nej, nej tack, inte nu, senare, kanske senare, avböj, avvisa, neka, hoppa över',
  keeps: 'behåll',
  slides: 'dra|svep|skjut … för-att',
  back: 'tillbaka, bakåt',
  hideKeyboard: 'klar, klart, göm|dölj tangentbord|tangentbordet',
  paste: 'klistra in',
  eraseKey: 'radera',
  ceases: 'inte längre',
  minorSettings: 'aviseringar, notiser, ljud, uppspelning, timer, filter, markering, undertexter, läst, oläst, spelad',
  purposes: {
    navigates: `
      visa, dölj, öppna, gå till, tillbaka, mer, fler, detaljer, info*, hjälp, inställningar, alternativ, meny, hem
      historik, översikt, redigera, hantera, ny|nytt|nya, kopiera, läs mer, glömt, profil, kamera, galleri
      mer info*, uppdatera`,
    searches: 'sök, hitta, filtrera, sortera',
    signsIn: 'logga in',
    signsUp: 'registrera, skapa … konto',
    agrees: 'ja, klar, klart, färdig, okej, jag förstår',
    cancels: 'avbryt',
    closes: 'stäng, hoppa över, ignorera, avvisa, avböj',
    commits: `
      spara, uppdatera, avsluta, slutför, aktivera, inaktivera, avaktivera, slå på|av, stäng av, arkivera, återställ
      stoppa, sluta, konvertera, importera, ladda upp, töm, rensa, markera som`,
    acts: `
      skapa, lägg till, ange, ställ in, ändra, byt, använd, flytta, markera, starta, börja, kör, återuppta, pausa
      tysta, fäst, hämta, ladda ner|ned, exportera, tillämpa, sänk, avbryt, stäng, hoppa`,
    details: 'e-post*, telefon*, lösenord, användarnamn',
    retries: 'försök igen',
  },
};
