import type { Language } from '../language.ts';

export const romanian: Language = {
  code: 'ro',
  verbPlace: 'first',
  inflections: { ează: 'ați are area', ește: 'iți ire irea', ă: 'ați are area', e: 'eți ere erea' },
  homographs: 'nu, comandă, publică',
  words: {
    send: {
      core: 'trimite, trimiteți',
      anywhere: 'trimite~, retrimite~, expediază, expediați',
    },
    pay: {
      core: 'plătește, plătiți, cumpără, cumpărați, transferă, abonează-te',
      anywhere: `
        achită~, achiziționează~, comandați, transferați, abonați-vă, abonare, rezervă, rezervați, închiriază
        închiriați, donează~, vinde, vindeți, investește, investiți, depune, depuneți, alimentează, reînnoiește~
        licitează, rambursează~, încearcă|încercați gratuit
        plasează~|finalizează~|efectuează~|anulează~|semnează~|fă|faceți … comand*|plata|plată|plății|abonament*|
          rezervare*|transfer*|cursa|tranzacți*|donați*|achiziți*
        retrage~|adaugă|adăugați|solicită~ … bani|fonduri|numerar|rambursare*, începe~ … probă|abonament*`,
      asCommand: 'comandă acum',
      alone: 'comandă',
      onSwitch: 'reînnoire|plată|reîncărcare automată, roaming de date',
      alert: 'vei|veți|va fi taxat*|debitat*|facturat*',
    },
    delete: {
      core: 'șterge, ștergeți, elimină, eliminați',
      anywhere: `
        șterge~, ștergi, elimină~, elimini, înlătură~, golește~, resetează~, dezinstalează~, suprascrie, distruge~
        curăță~, la coș|gunoi, renunță|renunțați la modificări|ciornă
        restabilește~|restaurează~ … fabrică|implicite|backup, uită|uitați … rețea*|dispozitiv*`,
      onSwitch: 'mesaje care dispar|temporare',
      alert: 'definitiv, permanent, vei|veți pierde, va|vor fi șters*|șterse|eliminat*|pierdut*',
    },
    moderate: {
      core: 'blochează, blocați, raportează, raportați',
      anywhere: `
        blocare, raportare, interzice~, exclude~, părăsește~, dă afară, ca spam
        ieși|ieșiți din grup*|cameră|conversație`,
    },
    account: {
      core: 'deconectează-te, deconectare, deconectați-vă',
      anywhere: `
        deconectează~, delogare, dezabonează~, revocă~, disociază, ieși|ieșiți|ieșire din cont
        închide~|dezactivează~|îngheață … cont|contul|contului|card*|sesiun*, schimbă~|modifică~ … parol*|pin*|codul
        dezactivează~|oprește~ … backup*|sincroniz*|găsire, dezactivează~|oprește~ … protecți*|criptare*|blocare*
        înscrie-te, înscrieți-vă`,
      onSwitch: 'găsire iphone, dispozitiv* furat*, redirecționare apeluri, doi factori|pași, blocare ecran',
    },
    unlock: {
      anywhere: 'deschide~|descuie|deblochează … ușa|garaj*|poarta|mașina, dezarmează',
    },
    secret: {
      anywhere: `
        salvează~|salvezi|actualizează~ … parola|parolă, exportă~ … parole*
        afișează~ … cheia-privată|fraza-de-recuperare`,
    },
    other: {
      core: 'confirmă, confirmați',
      anywhere: 'confirmare, semnează, semnați',
      alert: 'nu poate fi anulat*, ireversibil*',
    },
    message: {
      anywhere: 'răspunde~, redirecționează, redirecționați, scrie~ … mesaj',
      alone: 'mesaj',
    },
    social: {
      anywhere: `
        îmi place, apreciază, apreciați, urmărește, urmăriți, nu mai urmări, comentează~, distribuie, distribuiți
        distribuire, partajează~, invită~, publică~, postează~, sună, sunați, apelează~, apel video|vocal
        reacționează~, alătură-te, alăturați-vă, participă, votează~, evaluează, contactează~, deblochează, deblocați
        adaugă|adăugați|scrie~|lasă … comentariu|recenzie|prieten*|membr*|reacție, refuză~|respinge~ … invitați*|apel*`,
    },
    access: {
      anywhere: `
        permite~, ai|aveți|am încredere, autorizează~, acordă~, instalează~, aprobă~, acceptă~, sunt de acord
        de acord, asociază, asociați, activează~|oferă~ … acces*|locați*|localizare*|notificări*|camer*`,
      alone: 'obține, obțineți',
      onSwitch: 'servicii de localizare, localizare precisă|exactă, hotspot personal',
      alert: 'dorește|vrea|solicită … acces*|utilizeze|folosească|notificări',
    },
  },
  money: 'bani, plata, plată, comand*, fonduri, transfer*',
  accounts: 'cont, contul, contului, profil*, portofel*',
  negations: 'nu, niciodată, fără, nu se poate, nu mai',
  leadIns: 'și, da, sau, pentru a, să',
  browsing: 'vezi, vedeți, afișează, afișați, ascunde, gestionează, despre, cum, de ce, ajutor, caută',
  harmless: `
    șterge|ștergeți|resetează|resetați|elimină filtrul|filtrele|textul|căutarea, urmărește|urmăriți comanda|coletul`,
  chat: 'eu, tu, te rog, mersi, mulțumesc, salut, poți, când',
  times: 'ieri, azi, astăzi, luni, marți, miercuri, joi, vineri, sâmbătă, duminică',
  priceTerms: 'pe, pentru, lună, lunar, an, anual, doar',
  proposals: 'sigur, vrei să, doriți să, dorești să',
  outcomes: 'eroare, a eșuat, nu s-a putut, cu succes, a|au fost',
  vague: 'înainte, următorul, continuă, continuați',
  declines: `
    anulează, anulați, anulare, renunță, renunțați, închide, închideți, nu, nu acum, nu mulțumesc, mai târziu, refuză
    refuzați, respinge, omite, omiteți`,
  keeps: 'păstrează, păstrați',
  slides: 'glisează|glisați|trage … pentru',
  back: 'înapoi',
  hideKeyboard: 'gata, terminat, ascunde|ascundeți tastatura',
  paste: 'lipește, lipiți, lipire',
  eraseKey: 'șterge, ștergeți',
  ceases: 'nu mai',
  minorSettings: 'notificări*, sunet*, redarea, filtr*, selecția, subtitrări*, citit*, necitit*',
  purposes: {
    navigates: `
      vezi, vedeți, afișează, afișați, arată, ascunde, deschide, deschideți, mergi la, înapoi, mai mult|multe
      detalii, informații, despre, ajutor, setări, opțiuni, meniu, acasă, istoric, previzualizare, editează, editare
      gestionează, nou, nouă, copiază, copiere, află|aflați, profil, cameră, galerie, actualizează`,
    searches: 'caută, căutare, căutați, găsește, filtr*, sortează',
    signsIn: 'autentificare, conectare, conectează-te, autentifică-te, intră în cont',
    signsUp: 'înregistrare, înregistrează-te, creează|creați|creare … cont',
    agrees: 'da, gata, terminat, am înțeles, bine',
    cancels: 'anulează, anulați, anulare, renunță, renunțați',
    closes: 'închide, închideți, omite, omiteți, ignoră, refuză, respinge',
    commits: `
      salvează, salvați, salvare, actualizează, actualizați, finalizează, finalizați, finalizare, termină, încheie
      activează, activați, activare, dezactivează, dezactivați, dezactivare, arhivează, arhivați, restaurează
      restabilește, oprește, opriți, întrerupe, suspendă, convertește, importă, încarcă, golește, curăță
      marchează ca`,
    acts: `
      creează, creați, creare, adaugă, adăugați, setează, setați, schimbă, schimbați, modifică, folosește
      utilizează, utilizați, mută, marchează, redenumește, începe, pornește, reia, fixează, descarcă, exportă
      aplică, anulează, închide, omite, încarcă`,
    details: 'e-mail*, telefon*, parol*, nume de utilizator',
    retries: 'reîncearcă, reîncercați, încearcă|încercați din nou',
  },
};
