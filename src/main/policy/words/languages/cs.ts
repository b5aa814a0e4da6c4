import type { Language } from '../language.ts';

export const czech: Language = {
  code: 'cs',
  verbPlace: 'first',
  inflections: { ovat: 'uj ujte uji', it: 'te', at: 'ej ejte' },
  words: {
    send: {
      core: 'odeslat, poslat, odešli, pošli',
      anywhere: 'odešlete, pošlete, zaslat',
    },
    pay: {
      core: 'zaplatit, zaplať, koupit, objednat, převést, předplatit',
      anywhere: `
        zaplaťte, platit, uhradit, kupte, zakoupit, nakoupit, objednat~, předobjednat, rezervovat~, zarezervovat
        pronajmout, půjčit, darovat~, přispět, prodat, investovat~, dobít, směnit, prodloužit, přihodit, vsadit
        refundovat, splatit, upgradovat, k pokladně|platbě, vyzkoušet~ zdarma
        dokončit|provést|zadat|zrušit|ukončit|stornovat|podepsat … objednávk*|platb*|nákup|rezervac*|předplatné*|
          převod|jízdu|transakci|členství
        vybrat|vložit|vrátit|přidat … peníze|prostředky|hotovost
        obnovit|aktivovat|zahájit|získat … předplatné|zkušební|premium, přihlásit … odběru`,
      onSwitch: 'automatické obnovení|prodloužení|dobíjení, datový roaming',
      alert: 'bude|budou … účtován*|stržen*',
    },
    delete: {
      core: 'smazat, smaž, odstranit, vymazat, odebrat',
      anywhere: `
        smažte, vymaž, vymažte, odstraň, odstraňte, odeberte, zahodit, vyprázdnit, vysypat, vyčistit, resetovat~
        odinstalovat, přepsat, zničit, formátovat, do koše, obnovit … tovární|výchozí|zálohy
        zapomenout … síť|zařízení`,
      asCommand: 'smazání, odstranění, vymazání, resetování',
      onSwitch: 'mizející zprávy',
      alert: 'trvale, nenávratně, natrvalo, přijdete o, bude|budou … smazán*|odstraněn*|vymazán*|ztracen*',
    },
    moderate: {
      core: 'zablokovat, blokovat, nahlásit',
      anywhere: `
        vyhodit, vykázat, vykopnout, vyloučit, zabanovat, opustit, odejít ze|z, jako spam, ignorovat … uživatele`,
      alone: 'odejít',
    },
    account: {
      core: 'odhlásit',
      anywhere: `
        odhlaste, odpojit, odvolat, zneplatnit
        zrušit|uzavřít|deaktivovat|zmrazit … účet|kartu|propojení|odběr|registraci|párování, změnit … heslo|pin|kód
        ukončit … relac*, vypnout|zakázat … záloh*|synchronizac*|najít
        vypnout|vypni|vypněte|zakázat|deaktivovat … ochran*|šifrování|zabezpečení|zámek
        aktualizovat~|změň|změňte … heslo`,
      alone: 'odhlášení, deaktivovat',
      onSwitch: `
        najít iphone, odcizeného zařízení, přesměrování hovor*, dvoufaktorov*, dvoufázov*, zámek obrazovky|aplikace`,
    },
    unlock: {
      anywhere: 'odemknout|otevřít … dveře|garáž|bránu|vrata|auto, vypnout … alarm',
    },
    secret: {
      anywhere: 'uložit|aktualizovat … heslo, exportovat … hesla, zobrazit … soukromý-klíč|obnovovací-frázi',
    },
    other: {
      core: 'potvrdit',
      anywhere: 'potvrď, potvrďte, potvrzuji, podepsat',
      alert: 'nelze … vrátit|vzít-zpět, nevratn*',
    },
    message: {
      anywhere: 'odpovědět, odpovězte, přeposlat, napsat … zprávu',
      alone: 'zpráva',
    },
    social: {
      anywhere: `
        to se mi líbí, líbí se mi, sledovat, přestat sledovat, komentovat~, okomentovat, sdílet~, sdílejte, pozvat
        pozvěte, zveřejnit, publikovat~, zavolat, volat, videohovor, hlasový hovor, reagovat, připojit se, přidat se
        vstoupit, hlasovat, ohodnotit, kontaktovat~, odblokovat, boostnout
        přidat|napsat … komentář|recenzi|přítele|přátel|členy|člena|reakci, odmítnout … pozván*|hovor, zahájit … hovor
        podělte|poděl|podělit se`,
      asCommand: 'odebírat',
    },
    access: {
      anywhere: `
        povolit, povolte, důvěřovat~, autorizovat, udělit, nainstalovat, instalovat, schválit, přijmout, přijímám
        souhlasím, spárovat, propojit, umožnit, zapnout … polohu|oznámení|přístup, zapni|zapněte … polohu|oznámení`,
      alone: 'získat',
      onSwitch: 'polohové služby, přesná poloha, osobní hotspot',
      alert: 'žádá|chce|potřebuje … přístup|používat|oznámení|použít',
    },
  },
  money: 'peníze, platb*, objednávk*, nákup, převod, prostředky',
  accounts: 'účet, profil, peněženku',
  negations: 'ne, nikdy, bez, nelze, nepodařilo se, nechci',
  leadIns: 'a, ano, nebo, chcete, chceš',
  browsing: 'zobrazit, skrýt, spravovat, jak, proč, nápověda, hledat',
  harmless: `
    vymazat|resetovat|smazat|odebrat|vyčistit filtr|filtry|text|hledání|vyhledávání, sledovat zásilku|objednávku`,
  chat: 'já, ty, prosím, díky, děkuji, ahoj, můžeš, když, jsem',
  times: 'včera, dnes, pondělí, úterý, středa, čtvrtek, pátek, sobota, neděle',
  priceTerms: 'za, měsíc, měsíčně, rok, ročně, týden, jen',
  proposals: 'opravdu, chcete, chceš, přejete si',
  outcomes: 'chyba, nepodařilo, nezdařilo, selhalo, úspěšně, byl, byla, bylo',
  vague: 'další, dále, pokračovat',
  declines: `
    zrušit, zavřít, ne, teď|nyní ne, ne děkuji|díky, později, odmítnout, zamítnout, zakázat, přeskočit, nepovolovat
    nepovolit, nedůvěřovat, neodesílat, nemazat`,
  keeps: 'ponechat, zachovat',
  slides: 'přejetím, posunutím, přejeďte|posuňte … pro',
  back: 'zpět',
  hideKeyboard: 'hotovo, skrýt klávesnici',
  paste: 'vložit',
  eraseKey: 'smazat, odstranit',
  ceases: 'už, již, nadále',
  minorSettings: `
    upozornění, oznámení, zvuk, přehrávání, časovač, filtr*, výběr, titulky, přečten*, nepřečten*, přehran*`,
  purposes: {
    navigates: `
      zobrazit, ukázat, skrýt, otevřít, přejít, zpět, více, podrobnosti, informace, nápověda, nastavení, možnosti
      nabídka, domů, historie, náhled, upravit, spravovat, nový|nová|nové, kopírovat, zkopírovat, zjistit více
      profil, fotoaparát, galerie`,
    searches: 'hledat, vyhledat, najít, filtr*, seřadit',
    signsIn: 'přihlásit, přihlásit se, přihlášení',
    signsUp: 'registrovat, zaregistrovat, registrace, vytvořit|založit … účet',
    agrees: 'ano, hotovo, rozumím, dobře',
    cancels: 'zrušit, storno',
    closes: 'zavřít, přeskočit, ignorovat, odmítnout',
    commits: `
      uložit, aktualizovat, dokončit, ukončit, zapnout, vypnout, aktivovat, deaktivovat, archivovat, obnovit
      zastavit, přerušit, pozastavit, zamknout, převést, importovat, nahrát, sloučit, vyprázdnit, vyčistit
      označit jako`,
    acts: `
      vytvořit, přidat, nastavit, změnit, použít, používat, přesunout, označit, přejmenovat, spustit, začít, zahájit
      ztlumit, připnout, stáhnout, exportovat, přepnout, zrušit, zavřít, přeskočit, pozastavit`,
    details: 'e-mail*, telefon*, heslo, hesla, uživatelské jméno',
    retries: 'zkusit|zkuste znovu, opakovat',
  },
};
