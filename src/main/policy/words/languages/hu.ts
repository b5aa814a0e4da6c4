import type { Language } from '../language.ts';

export const hungarian: Language = {
  code: 'hu',
  verbPlace: 'first or last',
  inflections: { és: 'ése', ás: 'ása' },
  words: {
    send: {
      core: 'küldés, küldd',
      anywhere: 'küldés~, elküldés~, beküldés~, újraküldés~, küld, elküld, elküldöm, küldöm, elküldi',
    },
    pay: {
      core: 'fizetés, vásárlás, megrendelés, átutalás, előfizetés',
      anywhere: `
        kifizetés~, befizetés~, fizetek, kifizetem, fizess, megvásárlás~, vásárlása, megveszem, megvásárolom, vásárolj
        megrendelése, megrendelem, átutalása, elutalom, utalás, előfizetek, lefoglalás~, lefoglalom, foglalás, bérlés~
        kölcsönzés~, adományozás~, adományozok, eladás~, befektetés, beváltás~, megújítás~, licitálás, visszatérítés~
        lemondás~, lemondom, pénztárhoz, tovább a fizetéshez, ingyenes próba*|kipróbálás
        rendelés*|megrendelés*|előfizetés*|foglalás*|tranzakció*|fizetés*|vásárlás* … leadása|véglegesítése|
          befejezése|megszüntetése|indítása|aláírása|jóváhagyása
        egyenleg*|pénz* … feltöltés~|felvétele|kivétele|hozzáadása`,
      alone: 'rendelés',
      onSwitch: 'automatikus megújítás|megújulás|fizetés|feltöltés, adatroaming',
      alert: 'terheljük, megterheljük, levonjuk, felszámítjuk',
    },
    delete: {
      core: 'törlés, törlése, töröld, eltávolítás, eltávolítása',
      anywhere: `
        töröl, törlöm, törli, törlöd, törölni, eltávolít, eltávolítom, eltávolítja, eltávolítod, kiürítés~, ürítés~
        elvetés~, visszaállítás~, alaphelyzet*, felülírás~, megsemmisítés~, formázása, kukába, lomtárba
        hálózat|eszköz elfelejtése`,
      onSwitch: 'eltűnő üzenetek',
      alert: 'véglegesen, végleg, törlődik, törlődnek, elvész, elvesznek, törölve lesz|lesznek, törlésre kerül*',
    },
    moderate: {
      core: 'letiltás, jelentés',
      anywhere: `
        letiltás~, tiltása, letiltom, blokkolás~, jelentése, jelentem, bejelentés~, kitiltás~, kirúgás~, elhagyás~
        kilépés a csoportból|szobából|beszélgetésből, spamként`,
    },
    account: {
      core: 'kijelentkezés',
      anywhere: `
        kijelentkezem, kijelentkezik, kijelentkeztetés~, leiratkozás, leválasztás~, szétkapcsolás~
        fiók*|számla*|kártya* … bezárása|megszüntetése|felfüggesztése|deaktiválása|inaktiválása|zárolása|befagyasztása
        jelszó*|jelkód*|pin … módosítás~|megváltoztatás~|csere|cseréje, hozzáférés* visszavonása
        mentés*|szinkronizálás* kikapcsolása, védelem*|adatvédel*|titkosítás*|zár … kikapcsolása|letiltása`,
      alone: 'kilépés',
      onSwitch: `
        iphone keresése, lokátor, ellopott eszköz*|készülék*, hívásátirányítás, kétfaktoros, kétlépcsős, kétlépéses
        képernyőzár`,
    },
    unlock: {
      anywhere: 'ajtó*|garázs*|kapu*|autó* … nyitás~|kinyitás~|feloldás~, riasztó* kikapcsolás~',
    },
    secret: {
      anywhere: `
        jelszó|jelszót ↔ mentése|frissítése|menti|mented, jelszavak exportálása
        privát-kulcs|helyreállítási-kifejezés megjelenítése`,
    },
    other: {
      core: 'megerősítés',
      anywhere: 'megerősítése, megerősítem, megerősít, aláírás~',
      alert: 'nem vonható vissza, nem lehet visszavonni, visszavonhatatlan*, nem visszavonható',
    },
    message: {
      anywhere: 'válaszolás, válaszolok, megválaszolás~, továbbítás~, üzenet írása',
      alone: 'válasz, üzenet',
    },
    social: {
      anywhere: `
        tetszik, kedvelés~, követés~, követem, hozzászólok, megosztás~, megosztom, meghívás~, közzététel, közzététele
        közzéteszem, megtolás, felhívás~, videohívás, videóhívás, hanghívás, hívás indítása, reagálás, csatlakozás
        csatlakozom, szavazás, szavazok, kapcsolatfelvétel, tiltás|letiltás feloldása
        hozzászólás|megjegyzés|értékelés|ismerős|tag|tagok|reakció … hozzáadása|írása|jelölése
        meghívó|hívás elutasítása`,
      alone: 'hozzászólás, hívás, feliratkozás',
    },
    access: {
      anywhere: `
        engedélyezés~, engedélyez, engedélyezem, engedélyezi, megbízom, megbízás, megbízhatóként, felhatalmazás~
        telepítés~, jóváhagyás~, jóváhagyom, elfogadás~, elfogadom, elfogad, hozzájárulok, egyetértek, párosítás~
        összekapcsolás~, hozzáférés*|engedély* megadása|biztosítása, értesítés*|helymeghatározás* bekapcsolása
        engedélyezze, engedélyezd`,
      alone: 'megbízható, beszerzés',
      onSwitch: 'helymeghatározás, pontos hely*, személyes hotspot',
      alert: 'szeretne … hozzáférni|használni|értesítés*, hozzá szeretne férni, hozzáférést|engedélyt kér',
    },
  },
  money: 'pénz*, fizetés*, rendelés*, összeg*, utalás*',
  accounts: 'fiók*, profil*',
  negations: 'ne, nem, soha, sikertelen, nincs',
  negatingEndings: 'nélkül, sikertelen, mellőzése, tiltása, folyamatban',
  leadIns: 'és, igen, vagy, biztosan',
  browsing: 'hogyan, miért, súgó, tudnivalók',
  harmless: `
    szűrő|szűrők|szöveg|keresés|kijelölés|nagyítás törlése|visszaállítása, vásárlás|vásárlások visszaállítása
    csomag|rendelés|rendszer követése`,
  alsoNouns: `
    fizetés, vásárlás, megrendelés, előfizetés, átutalás, utalás, foglalás, jelentés, megosztás, követés, küldés
    törlés, szavazás, telepítés, befektetés`,
  afterNouns: `
    részletei, kezelése, beállításai, előzményei, állapota, módja, dátuma, ideje, adatai, megtekintése, után, előtt
    elleni`,
  chat: 'én, te, kérlek, köszi, köszönöm, szia, tudsz, hogy',
  times: 'tegnap, hétfő, kedd, szerda, csütörtök, péntek, szombat, vasárnap',
  priceTerms: 'hó, hónap, havonta, havi, év, évente, éves, csak',
  proposals: 'biztosan, biztos, szeretné, szeretnéd',
  outcomes: 'hiba, sikertelen, nem sikerült, sikeres, sikeresen',
  vague: 'tovább, következő, folytatás, rendben',
  declines: 'mégse, mégsem, bezárás, nem, most nem, nem köszönöm, később, talán később, elutasítás, kihagyás, tiltás',
  keeps: 'megtartás, megtartása',
  slides: 'csúsztassa, csúsztasd, húzza|húzd el',
  back: 'vissza',
  hideKeyboard: 'kész, billentyűzet elrejtése',
  paste: 'beillesztés, beillesztése',
  eraseKey: 'törlés',
  ceases: 'többé',
  minorSettings: 'értesítések, hang, lejátszás, időzítő, szűrő*, kijelölés, feliratok, olvasott*, olvasatlan*',
  purposes: {
    navigates: `
      megtekintés*, megjelenítés*, mutat*, elrejtés*, megnyitás*, ugrás, vissza, több, továbbiak, részletek
      információ*, névjegy, súgó, beállítások, lehetőségek, menü, kezdőlap, előzmények, előnézet, szerkesztés*
      kezelés*, új, másolás*, tudj|tudjon meg többet, további információ*, profil, kamera, galéria, frissítés`,
    searches: 'keresés*, szűrés, szűrők, rendezés',
    signsIn: 'bejelentkezés, belépés',
    signsUp: 'regisztráció, fiók … létrehozása',
    agrees: 'igen, kész, rendben, értem, oké',
    cancels: 'mégse, mégsem, megszakít',
    closes: 'bezárás, kihagyás, elutasítás, mellőzés, bezár',
    commits: `
      mentés, mentése, frissítés, frissítése, befejezés*, bekapcsolás*, kikapcsolás*, aktiválás*, letiltás*
      archiválás*, visszaállítás*, helyreállítás*, leállítás*, megszakítás*, felfüggesztés*, zárolás*, átalakítás*
      importálás*, feltöltés*, egyesítés*, ürítés*, kiürítés*, megjelölés*`,
    acts: `
      létrehozás*, hozzáadás*, beállítása, módosítás*, megváltoztatás*, használat*, áthelyezés*, átnevezés*
      indítás*, futtatás*, szüneteltetés*, némítás*, kitűzés*, letöltés*, exportálás*, alkalmaz, visszavonás*
      bezárása, kihagyás*, archiválás visszavonása`,
    details: 'e-mail*, telefonszám*, jelszó*, felhasználónév',
    retries: 'újra, újrapróbál*, próbáld|próbálja újra',
  },
};
