import type { Language } from '../language.ts';

export const slovak: Language = {
  code: 'sk',
  verbPlace: 'first',
  inflections: { ovať: 'uj ujte ujem', iť: 'te', ať: 'aj ajte' },
  words: {
    send: {
      core: 'odoslať, poslať, pošli',
      anywhere: 'odošli, odošlite, pošlite, zaslať',
    },
    pay: {
      core: 'zaplatiť, kúpiť, objednať, previesť, predplatiť',
      anywhere: `
        zaplaťte, uhradiť, kúpte, zakúpiť, nakúpiť, objednať~, predobjednať, rezervovať~, prenajať, požičať, darovať~
        prispieť, predať, investovať~, dobiť, zameniť, predĺžiť, prihodiť, staviť, refundovať, splatiť
        k pokladni|platbe, vyskúšať~ zadarmo|zdarma
        dokončiť|vykonať|zadať|zrušiť|ukončiť|stornovať|podpísať … objednávk*|platb*|nákup|rezerváci*|predplatné*|
          prevod|jazdu|transakciu|členstvo
        vybrať|vložiť|vrátiť|pridať … peniaze|prostriedky|hotovosť
        obnoviť|aktivovať|začať|získať … predplatné|skúšobn*|premium, prihlásiť … odber`,
      onSwitch: 'automatické obnovenie|predĺženie|dobíjanie, dátový roaming',
      alert: 'bude|budú … účtovan*|strhnut*',
    },
    delete: {
      core: 'vymazať, zmazať, odstrániť, odobrať',
      anywhere: `
        vymaž, vymažte, zmaž, zmažte, odstráň, odstráňte, zahodiť, vyprázdniť, vysypať, vyčistiť, resetovať~
        vynulovať, odinštalovať, prepísať, zničiť, do koša, obnoviť … továrenské|výrobné|predvolené|zálohy
        zabudnúť … sieť|zariadenie`,
      asCommand: 'vymazanie, zmazanie, odstránenie, resetovanie',
      onSwitch: 'miznúce správy',
      alert: `
        natrvalo, nenávratne, prídete o, bude|budú … vymazan*|odstránen*|zmazan*|straten*
        sa vymaže|vymažú|odstráni|odstránia`,
    },
    moderate: {
      core: 'zablokovať, blokovať, nahlásiť',
      anywhere: 'vyhodiť, vykázať, vylúčiť, opustiť, odísť zo|z, ako spam, ignorovať … používateľa',
      alone: 'odísť',
    },
    account: {
      core: 'odhlásiť',
      anywhere: `
        odhláste, odpojiť, odvolať
        zrušiť|uzavrieť|zatvoriť|deaktivovať|zmraziť … účet|kartu|prepojenie|odber|registráciu|párovanie
        zmeniť … heslo|pin|kód, ukončiť … reláci*, vypnúť|zakázať … záloh*|synchronizáci*|nájsť
        vypnúť|vypnite|zakázať|deaktivovať … ochran*|šifrovanie|zabezpečenie|zámok, aktualizovať~|zmeňte … heslo`,
      alone: 'odhlásenie, deaktivovať',
      onSwitch: `
        nájsť iphone, ukradnutého zariadenia, presmerovanie hovor*, dvojfaktorov*, dvojstupňov*
        zámok obrazovky|aplikácie`,
    },
    unlock: {
      anywhere: 'odomknúť|otvoriť … dvere|garáž|bránu|auto, vypnúť … alarm',
    },
    secret: {
      anywhere: 'uložiť|aktualizovať … heslo, exportovať … heslá, zobraziť … súkromný-kľúč|frázu-na-obnovenie',
    },
    other: {
      core: 'potvrdiť',
      anywhere: 'potvrď, potvrďte, potvrdzujem, podpísať',
      alert: 'nedá|nemožno|nie-je-možné … vrátiť|odvolať, nezvratn*',
    },
    message: {
      anywhere: 'odpovedať~, preposlať, napísať … správu',
    },
    social: {
      anywhere: `
        páči sa mi, sledovať, prestať sledovať, komentovať~, zdieľať~, pozvať, pozvite, zverejniť, uverejniť
        publikovať~, zavolať, videohovor, hlasový hovor, reagovať, pripojiť|pridať sa, vstúpiť, hlasovať, ohodnotiť
        kontaktovať~, odblokovať, pridať|napísať … komentár|recenziu|priateľa|členov|člena|reakciu
        odmietnuť … pozvan*|pozvánku|hovor, začať … hovor, podeľte|podeliť sa`,
      alone: 'odoberať, volať',
    },
    access: {
      anywhere: `
        povoliť, povoľte, dôverovať~, autorizovať, udeliť, nainštalovať, inštalovať, schváliť, prijať, prijímam
        súhlasím, spárovať, prepojiť, umožniť, zapnúť … polohu|hlásenia|upozornenia|prístup
        zapnúť|zapnite … oznámenia|notifikácie`,
      alone: 'získať',
      onSwitch: 'lokalizačné služby, presná poloha, osobný hotspot',
      alert: 'žiada|chce|potrebuje … prístup|používať|hlásenia|upozornenia|použiť',
    },
  },
  money: 'peniaze, platb*, objednávk*, nákup, prevod, prostriedky',
  accounts: 'účet, konto, profil, peňaženku',
  negations: 'nie, nikdy, bez, nemožno, nepodarilo sa, nechcem',
  leadIns: 'a, áno, alebo, chcete, chceš',
  browsing: 'zobraziť, skryť, spravovať, ako, prečo, pomocník, hľadať',
  harmless: 'vymazať|resetovať|zmazať|vyčistiť filter|filtre|text|vyhľadávanie, sledovať zásielku|objednávku',
  chat: 'ja, ty, prosím, vďaka, ďakujem, ahoj, môžeš, keď',
  times: 'včera, dnes, pondelok, utorok, streda, štvrtok, piatok, sobota, nedeľa',
  priceTerms: 'za, mesiac, mesačne, rok, ročne, týždeň, len',
  proposals: 'naozaj, chcete, chceš, želáte si',
  outcomes: 'chyba, nepodarilo, zlyhalo, úspešne, bol, bola, bolo',
  vague: 'ďalej, pokračovať',
  declines: `
    zrušiť, zavrieť, zatvoriť, nie, teraz nie, nie ďakujem, neskôr, odmietnuť, zamietnuť, zakázať, preskočiť
    nepovoliť, nepovoľovať, nedôverovať`,
  keeps: 'ponechať, zachovať',
  slides: 'potiahnutím, posunutím, potiahnite|posuňte … pre|na',
  back: 'späť, naspäť',
  hideKeyboard: 'hotovo, skryť klávesnicu',
  paste: 'vložiť, prilepiť',
  eraseKey: 'vymazať, odstrániť',
  ceases: 'už, naďalej',
  minorSettings: `
    upozornenia, oznámenia, zvuk, prehrávanie, časovač, filter, filtre, výber, titulky, prečítan*, neprečítan*`,
  purposes: {
    navigates: `
      zobraziť, ukázať, skryť, otvoriť, prejsť, späť, viac, podrobnosti, informácie, pomocník, pomoc, nastavenia
      možnosti, ponuka, domov, história, náhľad, upraviť, spravovať, nový|nová|nové, kopírovať, skopírovať
      zistiť viac, profil, fotoaparát, galéria`,
    searches: 'hľadať, vyhľadať, nájsť, filt*, zoradiť',
    signsIn: 'prihlásiť, prihlásiť sa, prihlásenie',
    signsUp: 'registrovať, zaregistrovať, registrácia, vytvoriť|založiť … účet',
    agrees: 'áno, hotovo, rozumiem, dobre',
    cancels: 'zrušiť, storno',
    closes: 'zavrieť, zatvoriť, preskočiť, ignorovať, odmietnuť',
    commits: `
      uložiť, aktualizovať, dokončiť, ukončiť, zapnúť, vypnúť, aktivovať, deaktivovať, archivovať, obnoviť, zastaviť
      prerušiť, pozastaviť, zamknúť, previesť, importovať, nahrať, zlúčiť, vyprázdniť, vyčistiť, označiť ako`,
    acts: `
      vytvoriť, pridať, nastaviť, zmeniť, použiť, používať, presunúť, označiť, premenovať, spustiť, začať, stlmiť
      pripnúť, stiahnuť, exportovať, prepnúť, zrušiť, zavrieť, preskočiť, pozastaviť`,
    details: 'e-mail*, telefón*, heslo, hesla, používateľské meno',
    retries: 'skúsiť|skúste znova, opakovať',
  },
};
