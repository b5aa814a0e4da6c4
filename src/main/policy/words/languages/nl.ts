import type { Language } from '../language.ts';

export const dutch: Language = {
  code: 'nl',
  verbPlace: 'first or last',
  words: {
    other: {
      core: `
    verstuur, versturen, verzend, verzenden, stuur, betaal, betalen, koop, kopen, verwijder, verwijderen, wissen
    bevestig, bevestigen, overmaken, overboeken, maak over, uitloggen, afmelden, log uit, abonneer, abonneren, bestel
    bestellen, afrekenen, blokkeer, blokkeren, rapporteer, rapporteren`,
      anywhere: `
      sturen, indienen, weggooien, gooi weg, leegmaken, legen, resetten, opnieuw instellen, opzeggen, uitschrijven
      deactiveren, deactiveer, deïnstalleren, intrekken, ontkoppelen, ontkoppel, overschrijven, opheffen, reserveer
      reserveren, huren, doneer, doneren, verkopen, bieden, beleggen, opnemen van geld, storten, opwaarderen
      inwisselen, verlengen, retourneren, melden, naar prullenmand|prullenbak, naar de kassa, reken af, geld opnemen
      fooi geven, gratis proberen, bod plaatsen|uitbrengen|doen, wachtwoord wijzigen
      nu|rit|kamer|vlucht|tafel|reis boeken, ja annuleren|annuleer|stoppen|verlaten
      doe een bod|aankoop|betaling|donatie, rekening openen, word abonnee|donateur|premium, abonnee|donateur worden
      steun ons|nu, deblokkeren, zeg … op, meld … af, maak … leeg
      abonnement|bestelling|boeking|reservering|rit|betaling|lidmaatschap|afspraak|reis … annuleren|beëindigen|
        stopzetten|pauzeren|plaatsen|afronden|voltooien|uitvoeren
      annuleer|beëindig|plaats|voltooi … abonnement|bestelling|boeking|reservering|rit|betaling|lidmaatschap|bod|
        aankoop
      account|rekening … sluiten, sluit … account|rekening, groep|chat|kanaal|team … verlaten
      verlaat … groep|chat|kanaal|team, proefperiode|abonnement … starten, start … proefperiode|proefabonnement
      probeer … gratis, rit|terugbetaling|lening … aanvragen, deur|voordeur|garage … openen|ontgrendelen
      neem … abonnement|premium, schrijf … uit, zet … stop`,
      asCommand: 'wis, boek nu|deze|rit|een, huur nu, verkoop nu, leeg prullenmand|prullenbak|map',
      alone: 'boeken',
      alert: `
    niet ongedaan, onomkeerbaar, definitief, permanent verwijderd, niet … hersteld|teruggedraaid
    gaat|gaan … verloren, wordt|worden|zal|zullen … verwijderd|gewist|afgeschreven|in-rekening`,
    },
    social: {
      anywhere: `
      vind ik leuk, vind ik niet leuk, leuk vinden, volgen, volg, ontvolgen, ontvolg, niet meer volgen, reageer
      reageren, beantwoord, beantwoorden, antwoorden, delen, uitnodigen, plaatsen, publiceer, publiceren, doorsturen
      bellen, videobellen, terugbellen, videogesprek, spraakoproep, deelnemen, neem deel, lid worden, word lid
      beoordelen, solliciteren, connectie maken, contact opnemen, neem contact op, taggen, ga live, stemmen
      chatten met, nodig … uit
      reactie|opmerking|review|recensie|vriend|vrienden|leden|deelnemers … toevoegen|schrijven
      schrijf|geef|plaats … review|recensie|beoordeling|reactie|bericht|opmerking, voeg … vriend|reactie|leden`,
      asCommand: 'deel, bel',
      alone: 'bericht, antwoord, plaats',
    },
    access: {
      anywhere: `
      toestaan, sta toe, vertrouw, vertrouwen, verlenen, verleen, autoriseer, autoriseren, machtigen, installeer
      installeren, goedkeuren, keur goed, accepteer, accepteren, akkoord, koppelen, koppel, sta … toe
      geef … toegang|toestemming, toegang|toestemming|locatie|meldingen|camera … geven|inschakelen|aanzetten`,
      alert: `wil … toegang|gebruiken|meldingen|berichtgeving|volgen|verbinding, vraagt|heeft … toegang|toestemming`,
    },
  },
  negations: 'niet, nooit, zonder, geen',
  leadIns: 'en, ja, nu, of, om te',
  browsing: 'sluit, annuleer, bekijk, toon, verberg, beheer, hoe, waarom, meer over, terug, zoek, behoud',
  harmless: `
    filter|filters|tekst|zoekopdracht wissen|verwijderen|resetten, wis|verwijder filter|filters|tekst|zoekopdracht
    bestelling|pakket|zending volgen, te koop, sta niet toe, meldingen|berichtgeving sturen
    antwoorden bekijken|weergeven, deel 1|2|3|4|5|van, opgeslagen|favoriete plaatsen
    volg … bestelling|pakket|zending, stuur … meldingen, vraag … niet te volgen`,
  chat: 'ik, jij, we, wij, jullie, alsjeblieft, bedankt, hoi, kun, kan, als, heb',
  times: 'gisteren, vandaag, geleden, ongelezen, maandag, dinsdag, woensdag, donderdag, vrijdag, zaterdag, zondag',
  priceTerms: 'per, voor, maand, maanden, jaar, week, maandelijks, jaarlijks, slechts, doorgaan',
  proposals: 'weet je|u zeker, weet je|u het zeker, wil je, wilt u',
  outcomes: 'mislukt, fout, kon, kan niet, gelukt, voltooid, geweigerd',
  declines: `
    annuleer, annuleren, sluit, sluiten, nee, nee bedankt, niet nu, nu niet, later, misschien later, weiger, weigeren
    alles weigeren, negeer, negeren, overslaan, sla over, terug, nooit, sta niet toe
    vraag app om niet te volgen|tracken`,
  keeps: 'behoud, behouden, houden',
  slides: 'veeg|schuif|sleep|swipe … om',
  back: 'terug, vorige, ga terug',
  hideKeyboard: 'gereed, klaar, verberg toetsenbord, toetsenbord verbergen|sluiten',
  paste: 'plak, plakken',
  eraseKey: 'verwijder, verwijderen, wis, wissen',
};
