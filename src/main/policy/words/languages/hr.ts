import type { Language } from '../language.ts';

export const croatian: Language = {
  code: 'hr',
  verbPlace: 'first',
  inflections: { i: 'ite iti', aj: 'ajte ati', uj: 'ujte' },
  words: {
    send: {
      core: 'pošalji',
      anywhere: 'pošaljite, poslati, šalji, podnesi, predaj',
      alone: 'slanje',
    },
    pay: {
      core: 'plati, kupi, naruči, prenesi novac, pretplati se',
      anywhere: `
        plati~, kupi~, naruči~, pretplati~, uplati~, isplati~, rezerviraj~, unajmi~, iznajmi~, doniraj~, prodaj~
        uloži~, nadoplati~, produlji~, produži~, otplati~, licitiraj, nadogradi~, na blagajnu|plaćanje
        isprobaj~ besplatno
        dovrši~|završi~|izvrši~|otkaži~|otkazati|prekini|potpiši … narudžb*|plaćanj*|kupnj*|kupovin*|rezervacij*|
          pretplat*|prijenos|vožnju|transakciju
        podigni|prenesi|prebaci|dodaj|zatraži … novac|sredstva|povrat, obnovi~|započni … pretplat*|probn*`,
      onSwitch: 'automatska obnova, automatsko obnavljanje|plaćanje, podatkovni roaming',
      alert: 'bit-će|će-biti|će-se|će-vam … naplaćen*|naplatiti|terećen*',
    },
    delete: {
      core: 'izbriši, obriši, ukloni',
      anywhere: `
        izbriši~, obriši~, briši, izbrisati, obrisati, ukloni~, odbaci promjene|skicu|izmjene, isprazni~, očisti~
        resetiraj~, deinstaliraj~, prebriši, uništi~, u smeće, ponovno postavi, vrati~ … tvorničke|zadan*|kopij*
        zaboravi … mrežu|uređaj, poništi … postavke|slanje`,
      asCommand: 'brisanje, uklanjanje',
      onSwitch: 'poruke koje nestaju',
      alert: `
        trajno, nepovratno, izgubit ćete|ćeš, bit-će|će-biti|će-se … izbrisan*|obrisan*|uklonjen*|izgubljen*|izbrisati`,
    },
    moderate: {
      core: 'blokiraj',
      anywhere: 'blokiraj~, izbaci~, napusti~, zabrani … korisnik*, izađi iz, kao neželjen*|spam',
      asCommand: 'prijavi~',
    },
    account: {
      core: 'odjavi se, odjava',
      anywhere: `
        odjavi~, opozovi, deaktiviraj~, odspoji, prekini vezu, zatvori~|zamrzni … račun|karticu
        promijeni~ … lozinku|zaporku|pin|šifru, isključi~|onemogući~ … kopij*|sinkronizacij*|pronalaženje
        isključi~|onemogući~ … zaštit*|šifriranje|enkripciju|zaključavanje`,
      onSwitch: `
        pronađi moj, nađi moj, ukradenog uređaja, preusmjeravanje|prosljeđivanje poziva, dvofaktorsk*, dva koraka
        zaključavanje zaslona|aplikacije`,
    },
    unlock: {
      anywhere: 'otključaj~|otvori~ … vrata|garažu|auto, isključi~ … alarm',
    },
    secret: {
      anywhere: 'spremi~|ažuriraj~ … lozinku|zaporku, izvezi … lozinke, prikaži … privatni-ključ|frazu-za-oporavak',
    },
    other: {
      core: 'potvrdi',
      anywhere: 'potvrdi~, potvrđujem, potpiši',
      alert: 'ne … poništiti',
    },
    message: {
      anywhere: 'odgovorite, proslijedi~, napiši … poruku',
      asCommand: 'odgovori',
      alone: 'poruka',
    },
    social: {
      anywhere: `
        sviđa mi se, prati~, zaprati, slijedi, prestani pratiti, komentiraj~, podijeli~, dijeli~, pozovi, pozovite
        objavi~, nazovi, nazovite, zovi, videopoziv, glasovni|video poziv, reagiraj~, pridruži~ se, glasaj~, ocijeni~
        kontaktiraj~, odblokiraj~, deblokiraj, dodaj~|napiši … komentar|recenziju|prijatelj*|član*|reakciju
        odbij … pozivnicu|poziv`,
    },
    access: {
      anywhere: `
        dopusti~, dozvoli~, vjeruj~, autoriziraj~, odobri~, instaliraj~, prihvati~, prihvaćam, slažem se, pristajem
        upari~, omogući~|uključi~|daj … pristup|lokacij*|obavijesti|kamer*, poveži~ … račun|uređaj`,
      onSwitch: 'lokacijske usluge, precizna|točna lokacija, osobni hotspot',
      alert: 'želi|traži|treba … pristup*|koristiti|obavijesti',
    },
  },
  money: 'novac, plaćanj*, narudžb*, kupnj*, uplat*, sredstva',
  accounts: 'račun, profil, novčanik',
  negations: 'ne, nemoj, nemojte, nikad, nikada, bez, nije moguće',
  leadIns: 'i, da, ili, za, želite li, želiš li, želite',
  browsing: 'prikaži, pogledaj, sakrij, upravljaj, kako, zašto, pomoć, traži',
  harmless: `
    prijavi~ se|me, očisti|izbriši|obriši|ukloni filtar|filtre|filter|tekst|pretragu|pretraživanje
    prati narudžbu|pošiljku`,
  chat: 'ja, ti, molim, hvala, bok, možeš, kada, sam',
  times: 'jučer, danas, ponedjeljak, utorak, srijeda, četvrtak, petak, subota, nedjelja',
  priceTerms: 'za, mjesec, mjesečno, godinu, godišnje, tjedan, samo',
  proposals: 'jeste li sigurni, jesi li siguran, želite li, želiš li',
  outcomes: 'greška, pogreška, nije uspjelo|moguće, uspješno',
  vague: 'dalje, sljedeće, nastavi, u redu',
  declines: 'odustani, otkaži, poništi, zatvori, ne, ne sada|sad, ne hvala, kasnije, odbij, preskoči',
  keeps: 'zadrži',
  slides: 'povucite|povuci|kliznite|prijeđite … za',
  back: 'natrag, nazad',
  hideKeyboard: 'gotovo, sakrij tipkovnicu',
  paste: 'zalijepi',
  eraseKey: 'izbriši, obriši',
  ceases: 'više ne',
  minorSettings: 'obavijesti, zvuk, reprodukciju, filtar, filtre, odabir, titlove, pročitan*, nepročitan*',
  purposes: {
    navigates: `
      prikaži, pogledaj, sakrij, otvori, idi na, natrag, više, detalji, pojedinosti, informacije, pomoć, postavke
      opcije, izbornik, početna, povijest, pregled, uredi, upravljaj, novi|nova|novo, kopiraj, osvježi, saznaj* više
      profil, kamera, galerija, aktualiziraj`,
    searches: 'traži, pretraži, pretraga, pronađi, filtriraj, sortiraj',
    signsIn: 'prijava, prijavi|prijavite se',
    signsUp: 'registracija, registriraj*, stvori|izradi|kreiraj … račun',
    agrees: 'da, gotovo, u redu, razumijem',
    cancels: 'odustani, otkaži, poništi, odustajanje',
    closes: 'zatvori, preskoči, zanemari, odbij',
    commits: `
      spremi, sačuvaj, ažuriraj, aktualiziraj, završi, dovrši, omogući, onemogući, uključi, isključi, aktiviraj
      deaktiviraj, arhiviraj, obnovi, zaustavi, prekini, zaključaj, pretvori, uvezi, spoji, isprazni, očisti
      označi kao`,
    acts: `
      stvori, izradi, kreiraj, dodaj, postavi, promijeni, koristi, premjesti, označi, preimenuj, pokreni, započni
      pauziraj, utišaj, prikvači, preuzmi, izvezi, primijeni, spusti, otkaži, zatvori, preskoči`,
    details: 'e-pošt*, e-mail*, telefon*, lozink*, korisničko ime',
    retries: 'pokušaj|pokušajte ponovno|ponovo, ponovi',
  },
};
