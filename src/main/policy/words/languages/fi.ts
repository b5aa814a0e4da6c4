import type { Language } from '../language.ts';

export const finnish: Language = {
  code: 'fi',
  verbPlace: 'first',
  accented: 'estä, älä',
  words: {
    send: {
      core: 'lähetä',
      anywhere: 'lähettää, lähetetäänkö',
    },
    pay: {
      core: 'maksa, osta, tilaa',
      anywhere: `
        maksaa, ostaa, tilata, ennakkotilaa, varaa, vuokraa, lahjoita, myy, talleta, lunasta, hyvitä, irtisano
        kassalle, siirry maksamaan, kokeile ilmaiseksi|maksutta
        tee|viimeistele|peru|peruuta|lopeta|uusi|hyväksy|allekirjoita … tilaus*|tilauks*|maksu|maksua|osto|ostos|
          varaus|tilisiirto|siirto|tarjous|lahjoitus|jäsenyys
        siirrä|nosta|lisää|lataa|pyydä|palauta … raha*|varoja|varat|saldo*, aloita … kokeilu*|tilaus
        sijoita nyt|rahaa|rahastoon`,
      onSwitch: `
        automaattinen uusiminen|uusinta|maksu|lataus, uusi automaattisesti, dataverkkovierailu, verkkovierailu`,
      alert: 'veloitetaan, laskutetaan',
    },
    delete: {
      core: 'poista, tyhjennä, pyyhi',
      anywhere: `
        poistaa, poistetaanko, tyhjentää, tyhjennetäänkö, nollaa, nollata, nollataanko, tuhoa, korvaa
        alusta laite|levy, roskakoriin, hylkää … muutokset|luonnos, palauta … tehdas*|oletu*|varmuuskopio*|asetukset
        unohda … verkko|laite, resetoi, puhdista, siivoa`,
      onSwitch: 'katoavat viestit',
      alert: 'pysyvästi, lopullisesti, menetät, poistetaan, menetetään, häviävät',
    },
    moderate: {
      core: 'estä, ilmianna, raportoi',
      anywhere: `
        estää, estetäänkö, ilmoita, potki, anna porttikielto, roskapostiksi
        poistu … ryhmä*|huonee*|keskustelu*|kanava*|avaruude*`,
      alone: 'poistu',
    },
    account: {
      core: 'kirjaudu ulos',
      anywhere: `
        kirjautua|kirjaa|kirjaudutaanko ulos, uloskirjautuminen, katkaise yhteys, mitätöi, deaktivoi
        sulje|jäädytä|lukitse … tili|tilisi|kortti, vaihda|muuta … salasana*|pin*|pääsykoodi*
        poista … varmuuskopio*|synkronointi*, lopeta … istunto|istunnot, poista … suojaus|suojaukset|salaus`,
      onSwitch: 'etsi iphoneni, missä on, varastetun laitteen, soitonsiirto, kaksivaihei*, kaksiosai*, näytön lukitus',
    },
    unlock: {
      anywhere: 'avaa … ovi|oven|autotalli*|portti|lukko, poista hälytys',
    },
    secret: {
      anywhere: `
        tallenna|tallennetaanko|päivitä … salasana|salasanan, vie salasanat, näytä … yksityinen-avain|palautuslause*`,
    },
    other: {
      core: 'vahvista',
      anywhere: 'vahvistan, allekirjoita',
      alert: 'ei voi perua|peruuttaa|kumota, peruuttamat*',
    },
    message: {
      anywhere: 'vastaa, välitä, kirjoita … viesti',
      alone: 'viesti',
    },
    social: {
      anywhere: `
        tykkää, seuraa, lopeta seuraaminen, älä seuraa enää, kommentoi, jaa, kutsu, julkaise, tehosta, soita
        videopuhelu, äänipuhelu, reagoi, liity, osallistu, äänestä, arvostele, ota yhteyttä, poista|kumoa esto
        lisää|kirjoita … kommentti|arvostelu|kaveri*|ystävä*|jäsen*|reaktio, hylkää … kutsu|puhelu`,
    },
    access: {
      anywhere: `
        salli, sallia, sallitaanko, luota, valtuuta, myönnä, asenna, hyväksy, hyväksyn, suostun
        anna … lupa|pääsy|käyttöoikeus|suostumus, ota … sijainti*|ilmoitukset, yhdistä|linkitä … tili|laite
        muodosta pari|laitepari`,
      onSwitch: 'sijaintipalvelut, tarkka sijainti, oma hotspot',
      alert: 'haluaa|pyytää|tarvitsee … käyttää|pääsy*|lupaa|luvan|ilmoituksia|käyttöoikeu*',
    },
  },
  money: 'raha*, maksu, tilaus, osto, tilisiirto',
  accounts: 'tili, tilisi, käyttäjätili, profiili, lompakko',
  negations: 'älä, ei, en, älä koskaan, ilman, ei voi|voitu',
  leadIns: 'ja, kyllä, tai, haluatko, varmasti',
  browsing: 'näytä, katso, piilota, hallitse, hallinnoi, tietoja, miten, miksi, ohje, hae',
  harmless: `
    tyhjennä|nollaa|poista suodatin|suodattimet|teksti|haku|valinta|valinnat|mykistys, poista käytöstä
    seuraa lähetystä|tilausta|järjestelmää, ilmoita minulle, vapauta|vapaata tilaa`,
  chat: 'minä, mä, sinä, sä, kiitos, moi, hei, voitko, kun, jos',
  times: 'eilen, tänään, sitten, maanantai, tiistai, keskiviikko, torstai, perjantai, lauantai, sunnuntai',
  priceTerms: 'kk, kuukausi, kuukaudessa, vuosi, vuodessa, viikko, vain',
  proposals: 'haluatko, oletko varma',
  outcomes: 'virhe, epäonnistui, ei voitu|onnistunut, onnistui',
  vague: 'seuraava, jatka',
  declines: 'kumoa, peruuta, peru, sulje, ei, ei nyt|kiitos, myöhemmin, ehkä myöhemmin, hylkää, kieltäydy, ohita',
  keeps: 'säilytä, pidä',
  slides: `
    liu'uta|vedä … maksaaksesi|vahvistaaksesi|ostaaksesi|lähettääksesi|tilataksesi, liu'uttamalla, pyyhkäisemällä`,
  back: 'takaisin, edellinen',
  hideKeyboard: 'valmis, kätke|piilota näppäimistö',
  paste: 'sijoita, liitä',
  eraseKey: 'poista',
  ceases: 'enää',
  minorSettings: `
    ilmoitukset, ääni, toisto, ajastin, suodat*, valinta, tekstitys, luetuksi, lukemattomaksi, toistetuksi`,
  purposes: {
    navigates: `
      näytä, katso, piilota, avaa, siirry, takaisin, palaa, lisätie*, tiedot, tietoja, ohje, asetukset, valinnat
      valikko, etusivu, historia, esikatselu, muokkaa, hallitse, uusi, kopioi, lue lisää, unohditko, profiili
      kamera, galleria, päivitä`,
    searches: 'hae, haku, etsi, suodata, lajittele',
    signsIn: 'kirjaudu, kirjaudu sisään',
    signsUp: 'rekisteröidy, luo … tili',
    agrees: 'kyllä, valmis, selvä, ymmärrän',
    cancels: 'kumoa, peruuta, peru',
    closes: 'sulje, ohita, hylkää',
    commits: `
      tallenna, päivitä, lopeta, viimeistele, päätä, ota|poista … käyttöön|käytöstä, aktivoi, kytke, arkistoi
      palauta, pysäytä, keskeytä, lukitse, muunna, tuo, tyhjennä, merkitse`,
    acts: `
      luo, lisää, aseta, vaihda, muuta, käytä, siirrä, nimeä, aloita, käynnistä, suorita, mykistä, kiinnitä, lataa
      vie, laske, peruuta, sulje, ohita, keskeytä`,
    details: 'sähköposti*, puhelin*, salasana*, käyttäjätunnus',
    retries: 'yritä uudelleen|uudestaan',
  },
};
