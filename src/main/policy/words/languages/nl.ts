import type { Language } from '../language.ts';

export const dutch: Language = {
  code: 'nl',
  verbPlace: 'first or last',
  words: {
    send: {
      core: 'verstuur, versturen, verzend, verzenden, stuur',
      anywhere: 'sturen, indienen, insturen, dien … in',
    },
    pay: {
      core: `
        betaal, betalen, koop, kopen, overmaken, overboeken, maak over, abonneer, abonneren, bestel, bestellen
        afrekenen`,
      anywhere: `
        opzeggen, overschrijven, reserveer, reserveren, huren, doneer, doneren, verkopen, bieden, beleggen, investeren
        opnemen van geld, storten, opwaarderen, inwisselen, verlengen, verleng, retourneren, terugbetalen, aanschaffen
        upgraden, naar de kassa, reken af, geld opnemen, fooi geven, gratis proberen, bod plaatsen|uitbrengen|doen
        nu|rit|kamer|vlucht|tafel|reis boeken, doe een bod|aankoop|betaling|donatie, word abonnee|donateur|premium
        abonnee|donateur worden, steun ons|nu, zeg … op, maak … geld|bedrag
        abonnement|bestelling|boeking|reservering|rit|betaling|lidmaatschap|reis|transactie … annuleren|beëindigen|
          stopzetten|pauzeren|plaatsen|afronden|voltooien|uitvoeren|ondertekenen
        annuleer|beëindig|plaats|voltooi … abonnement|bestelling|boeking|reservering|rit|betaling|lidmaatschap|bod|
          aankoop
        proefperiode|abonnement … starten, start … proefperiode|proefabonnement, probeer … gratis
        rit|terugbetaling|lening … aanvragen, neem … abonnement|premium`,
      asCommand: 'boek nu|deze|rit|een, huur nu, verkoop nu',
      alone: 'boeken',
      onSwitch: 'automatisch verlengen|opwaarderen|betalen, automatische verlenging|incasso, dataroaming',
      alert: 'wordt|worden|zal|zullen … afgeschreven|in-rekening',
    },
    delete: {
      core: 'verwijder, verwijderen, wissen',
      anywhere: `
        weggooien, gooi weg, leegmaken, legen, resetten, opnieuw instellen, stel … opnieuw in, deïnstalleren
        naar prullenmand|prullenbak, maak … leeg, vernietigen, formatteren, verwerpen, opschonen
        herstel … fabrieksinstellingen|reservekopie|back-up, vergeet … netwerk|apparaat`,
      asCommand: 'wis, leeg prullenmand|prullenbak|map',
      onSwitch: 'verdwijnende berichten',
      alert: `
        definitief, permanent verwijderd, niet … hersteld, gaat|gaan … verloren
        wordt|worden|zal|zullen … verwijderd|gewist`,
    },
    moderate: {
      core: 'blokkeer, blokkeren, rapporteer, rapporteren',
      anywhere: `
        melden, verbannen, verban, ja verlaten
        groep|groepsgesprek|chat|kanaal|team|kamer|gesprek|space ↔ verlaten|verlaat, gebruiker ↔ negeren|negeer`,
      alone: 'verlaten, verlaat',
    },
    account: {
      core: 'uitloggen, afmelden, log uit',
      anywhere: `
        uitschrijven, deactiveren, deactiveer, intrekken, trek … in, ontkoppelen, ontkoppel, loskoppelen, opheffen
        wachtwoord|pincode|toegangscode ↔ wijzigen|wijzig, rekening openen, meld … af
        account|rekening ↔ sluiten|sluit, schrijf … uit, zet … stop, verbinding ↔ verbreken|verbreek
        synchronisatie|back-up|back-ups uitschakelen|uitzetten
        bescherming|privacybescherming|beveiliging|versleuteling|vergrendeling|toegangscode … uitschakelen|uitzetten
        schakel|zet … bescherming|privacybescherming|beveiliging|versleuteling`,
      onSwitch: `
        zoek mijn iphone, gestolen apparaat, doorschakelen, tweestapsverificatie, twee-factor-authenticatie
        tweefactorauthenticatie, isolatiemodus, icloud-reservekopie, schermvergrendeling`,
    },
    unlock: {
      anywhere: 'deur|voordeur|garage|auto ↔ openen|ontgrendelen|ontgrendel, alarm uitschakelen',
    },
    secret: {
      anywhere: `
        wachtwoord ↔ bewaar|bewaren|opslaan|bijwerken, wachtwoorden ↔ exporteren|exporteer
        herstelzin|privésleutel ↔ toon|tonen|weergeven`,
    },
    other: {
      core: 'bevestig, bevestigen',
      anywhere: 'ja annuleren|annuleer|stoppen, afspraak ↔ annuleren|annuleer, ondertekenen, onderteken',
      alert: 'niet ongedaan, onomkeerbaar, niet … teruggedraaid',
    },
    message: {
      anywhere: 'beantwoord, beantwoorden, antwoorden, doorsturen, chatten met, schrijf|plaats … bericht',
      alone: 'bericht, antwoord',
    },
    social: {
      anywhere: `
        vind ik leuk, vind ik niet leuk, leuk vinden, volgen, volg, ontvolgen, ontvolg, niet meer volgen, reageer
        reageren, delen, uitnodigen, plaatsen, publiceer, publiceren, bellen, videobellen, terugbellen, videogesprek
        spraakoproep, deelnemen, neem deel, lid worden, word lid, beoordelen, solliciteren, connectie maken
        contact opnemen, neem contact op, taggen, ga live, stemmen, nodig … uit
        reactie|opmerking|review|recensie|vriend|vrienden|leden|deelnemers … toevoegen|schrijven
        schrijf|geef|plaats … review|recensie|beoordeling|reactie|opmerking, voeg … vriend|reactie|leden, deblokkeren
        deblokkeer, toetreden, uitnodiging ↔ weigeren|afwijzen|weiger, beheerder maken`,
      asCommand: 'deel, bel',
      alone: 'plaats',
    },
    access: {
      anywhere: `
        toestaan, sta toe, vertrouw, vertrouwen, verlenen, verleen, autoriseer, autoriseren, machtigen, installeer
        installeren, goedkeuren, keur goed, accepteer, accepteren, akkoord, koppelen, koppel, toelaten, sta … toe
        geef … toegang|toestemming, toegang|toestemming|locatie|meldingen|camera … geven|inschakelen|aanzetten`,
      onSwitch: 'locatievoorzieningen, exacte locatie, gebruik mijn locatie, persoonlijke hotspot',
      alert: 'wil … toegang|gebruiken|meldingen|berichtgeving|volgen|verbinding, vraagt|heeft … toegang|toestemming',
    },
  },
  money: 'geld, betaling, bestelling, aankoop, bedrag, transactie, betaalverzoek, boeking',
  accounts: 'account, rekening, profiel',
  negations: 'niet, nooit, zonder, geen',
  leadIns: 'en, ja, nu, of, om te',
  browsing: 'sluit, annuleer, bekijk, toon, verberg, beheer, hoe, waarom, meer over, terug, zoek, behoud',
  harmless: `
    filter|filters|tekst|zoekopdracht wissen|verwijderen|resetten, wis|verwijder filter|filters|tekst|zoekopdracht
    bestelling|pakket|zending volgen, te koop, sta niet toe, meldingen|berichtgeving sturen
    antwoorden bekijken|weergeven, deel 1|2|3|4|5|van, opgeslagen|favoriete plaatsen, volg … bestelling|pakket|zending
    stuur … meldingen, vraag … niet te volgen`,
  chat: 'ik, jij, we, wij, jullie, alsjeblieft, bedankt, hoi, kun, kan, als, heb',
  times: 'gisteren, vandaag, geleden, ongelezen, maandag, dinsdag, woensdag, donderdag, vrijdag, zaterdag, zondag',
  priceTerms: 'per, voor, maand, maanden, jaar, week, maandelijks, jaarlijks, slechts, doorgaan',
  proposals: 'weet je|u zeker, weet je|u het zeker, wil je, wilt u',
  outcomes: 'mislukt, fout, kon, kan niet, gelukt, voltooid, geweigerd',
  vague: 'volgende, doorgaan, ga door|verder, verder',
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
  ceases: 'niet meer|langer',
  minorSettings: `
    meldingen, geluid, afspelen, timer, filter, filters, selectie, ondertitel*, gelezen, ongelezen, afgespeeld`,
  purposes: {
    navigates: `
      bekijk, bekijken, toon, tonen, weergeven, verberg, verbergen, open, openen, ga naar, terug naar, meer, minder
      details, info*, over, help, hulp, instellingen, opties, menu, geschiedenis, overzicht, voorbeeld, bewerk
      bewerken, beheer, beheren, nieuw, nieuwe, kopieer, kopiëren, vergeten, profiel, galerij`,
    searches: 'zoek, zoeken, filter, filteren, sorteer, sorteren',
    signsIn: 'inloggen, aanmelden, log in, meld aan',
    signsUp: 'registreer, registreren, account … aanmaken|maken, maak … account',
    agrees: 'ok, oké, ja, gereed, klaar, begrepen',
    cancels: 'annuleer, annuleren',
    closes: 'sluit, sluiten, overslaan, sla over, negeer, negeren, weiger, weigeren',
    commits: `
      opslaan, bewaar, bewaren, sla … op, bijwerken, werk … bij, voltooi, voltooien, afronden, beëindig, beëindigen
      activeer, activeren, inschakelen, uitschakelen, schakel … in|uit, zet … aan|uit, aanzetten, uitzetten
      archiveer, archiveren, herstel, herstellen, stoppen, afbreken, onderbreken, vergrendel, omzetten, importeer
      importeren, uploaden, samenvoegen, leegmaken, markeer|markeren als`,
    acts: `
      aanmaken, maak … aan, toevoegen, voeg, instellen, stel, wijzig, wijzigen, gebruik, gebruiken, maak, maken
      verplaats, verplaatsen, markeer, hernoemen, starten, hervat, hervatten, pauzeer, dempen, vastzetten
      downloaden, exporteren, toepassen, annuleren, sluiten, overslaan, de-archiveren`,
    details: 'e-mail*, telefoon*, wachtwoord, gebruikersnaam',
    retries: 'opnieuw proberen, probeer opnieuw|nogmaals, opnieuw',
  },
};
