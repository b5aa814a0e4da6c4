import type { Language } from '../language.ts';

export const polish: Language = {
  code: 'pl',
  verbPlace: 'first',
  words: {
    send: {
      core: 'wyślij, prześlij',
      anywhere: 'wysłać, przesłać, wysyłam, nadaj',
    },
    pay: {
      core: 'zapłać, kup, zamów, przelej, subskrybuj',
      anywhere: `
        zapłacić, płacę, opłać, kupić, kupuję, zakup teraz, zamówić, zamawiam, przelać, zasubskrybuj, zarezerwuj
        rezerwuj, rezerwuję, wynajmij, wypożycz, wpłać, wypłać, wesprzyj, sprzedaj, zainwestuj, doładuj, wymień, odnów
        przedłuż, licytuj, spłać, zwróć, wykup, do kasy|płatności, wypróbuj za-darmo|bezpłatnie
        złóż|dokończ|sfinalizuj|wykonaj|zrób|zleć|anuluj|zakończ|podpisz|zrezygnuj … zamówieni*|płatnoś*|zakup*|
          rezerwacj*|subskrypcj*|przelew*|przejazd*|transakcj*|ofertę
        przekaż … darowiznę|datek|napiwek, dodaj … środki|pieniądze|napiwek, rozpocznij … próbny|subskrypcję`,
      onSwitch: 'automatyczne odnawianie|odnowienie|doładowanie, roaming danych',
      alert: 'zostanie|zostaną|zostaniesz … pobran*|obciążon*|naliczon*',
    },
    delete: {
      core: 'usuń, skasuj, wymaż, wyczyść',
      anywhere: `
        usunąć, skasować, kasuj, wymazać, wyczyścić, usuwam, opróżnij, resetuj, zresetuj, zresetować, wyzeruj
        odinstaluj, nadpisz, zniszcz, sformatuj, do kosza, odrzuć|porzuć … zmiany|szkic|wersję
        przywróć … fabryczne|domyślne|kopii, zapomnij … sieć|urządzenie, cofnij wysłanie`,
      asCommand: 'usuwanie, usunięcie, resetowanie, czyszczenie',
      onSwitch: 'znikające wiadomości',
      alert: 'trwale, bezpowrotnie, na stałe, utracisz, zostanie|zostaną … usunięt*|utracon*|wymazan*|skasowan*',
    },
    moderate: {
      core: 'zablokuj, zgłoś',
      anywhere: `
        blokuj, zablokować, zgłosić, zbanuj, wyrzuć, wyproś, opuść, opuścić, jako spam, wyjdź z … grupy|pokoju|czatu
        ignoruj … użytkownika`,
    },
    account: {
      core: 'wyloguj',
      anywhere: `
        wylogować, odłącz, rozłącz, unieważnij, wypisz się, dezaktywuj, zastrzeż
        zamknij|zamroź … konto|kartę|rachunek, zmień … hasło|pin|kod, zakończ … sesj*
        wyłącz … kopi*|synchronizacj*|znajdź, cofnij … dostęp|zgodę
        wyłącz|dezaktywuj … ochron*|szyfrowanie|zabezpiecz*|blokad*, aktualizuj|zaktualizuj … hasło`,
      alone: 'wylogowanie',
      onSwitch: `
        znajdź mój, skradzionego urządzenia, przekierowanie|przekazywanie połączeń, dwuskładnikow*, dwuetapow*
        dwupoziomow*, blokada ekranu|aplikacji`,
    },
    unlock: {
      anywhere: 'otwórz|odblokuj … drzwi|garaż|bramę|samochód, rozbrój, wyłącz … alarm',
    },
    secret: {
      anywhere: `
        zapisz|zachowaj|zapisać|zachować|zaktualizuj|uaktualnij … hasło, eksportuj … hasła
        pokaż … klucz-prywatny|frazę-odzyskiwania`,
    },
    other: {
      core: 'potwierdź',
      anywhere: 'potwierdzam, potwierdzić, zatwierdź, podpisz, złóż wniosek',
      alert: 'nie … cofnąć, nieodwracaln*',
    },
    message: {
      anywhere: 'odpowiedz, odpisz, przekaż, napisz … wiadomość',
      alone: 'wiadomość',
    },
    social: {
      anywhere: `
        lubię to, polub, obserwuj, zaobserwuj, przestań obserwować, skomentuj, komentuj, udostępnij, podziel się
        zaproś, opublikuj, publikuj, podbij, podaj dalej, zadzwoń, połączenie wideo|głosowe, rozmowa wideo, zareaguj
        dołącz do, głosuj, zagłosuj, oceń, skontaktuj się
        dodaj|napisz … komentarz|opinię|recenzję|znajom*|członk*|reakcję, odrzuć … zaproszenie|połączenie
        odblokuj … użytkownika|kontakt`,
      alone: 'dołącz, odblokuj, połącz',
    },
    access: {
      anywhere: `
        zezwól, zezwalaj, pozwól, pozwalaj, zezwolić, zaufaj, ufaj, autoryzuj, przyznaj, udziel, zainstaluj, instaluj
        akceptuj, zaakceptuj, akceptuję, przyjmij, zgadzam się, wyrażam zgodę, sparuj, powiąż
        włącz|daj … dostęp|lokalizacj*|powiadomienia, połącz … konto|urządzenie`,
      onSwitch: 'usługi lokalizacji, dokładne położenie, dokładna lokalizacja, hotspot osobisty',
      alert: 'chce|prosi|potrzebuje … dostęp*|używać|powiadomienia|użyć',
    },
  },
  money: 'pieniądze, płatnoś*, zamówieni*, zakup, przelew, środki',
  accounts: 'konto, profil, portfel',
  negations: 'nie, nigdy, bez, nie można, nie udało się',
  leadIns: 'i, tak, lub, oraz, aby, chcesz, czy',
  browsing: 'pokaż, zobacz, wyświetl, ukryj, zarządzaj, jak, dlaczego, pomoc, szukaj',
  harmless: 'wyczyść|resetuj|zresetuj|usuń filtr|filtry|tekst|wyszukiwanie',
  chat: 'ja, ty, proszę, dzięki, dziękuję, cześć, możesz, kiedy, jest',
  times: 'wczoraj, dzisiaj, dziś, temu, poniedziałek, wtorek, środa, czwartek, piątek, sobota, niedziela',
  priceTerms: 'za, miesiąc, miesięcznie, mies, rok, rocznie, tydzień, tylko',
  proposals: 'na pewno, czy chcesz',
  outcomes: 'błąd, nie udało, nie powiodło, pomyślnie, został, została, zostało',
  vague: 'dalej, kontynuuj',
  declines: 'anuluj, zamknij, nie, nie teraz, nie dziękuję|dzięki, później, może później, odrzuć, odmów, pomiń',
  keeps: 'zachowaj, zostaw, pozostaw',
  slides: 'przesuń|przeciągnij … aby|by',
  back: 'wstecz, wróć, powrót',
  hideKeyboard: 'gotowe, ukryj klawiaturę',
  paste: 'wklej',
  eraseKey: 'usuń',
  ceases: 'już',
  minorSettings: `
    powiadomienia, dźwięk, odtwarzanie, minutnik, filtr*, zaznaczenie, napisy, przeczytan*, nieprzeczytan*, odtworzon*`,
  purposes: {
    navigates: `
      pokaż, zobacz, wyświetl, ukryj, otwórz, przejdź, wróć, wstecz, więcej, szczegóły, informacje, pomoc
      ustawienia, opcje, menu, historia, podgląd, edytuj, zarządzaj, nowy|nowa|nowe, kopiuj, skopiuj, odśwież
      dowiedz się, profil, aparat, galeria`,
    searches: 'szukaj, wyszukaj, znajdź, filtr*, sortuj',
    signsIn: 'zaloguj, zaloguj się, logowanie',
    signsUp: 'zarejestruj, rejestracja, utwórz|załóż|stwórz … konto',
    agrees: 'tak, gotowe, rozumiem, dobrze',
    cancels: 'anuluj, anulowanie',
    closes: 'zamknij, pomiń, ignoruj, odrzuć',
    commits: `
      zapisz, aktualizuj, zaktualizuj, uaktualnij, zakończ, ukończ, włącz, wyłącz, aktywuj, dezaktywuj, archiwizuj
      zarchiwizuj, przywróć, zatrzymaj, przerwij, wstrzymaj, konwertuj, przekształć, importuj, scal, opróżnij
      wyczyść, oznacz|ustaw jako`,
    acts: `
      utwórz, stwórz, dodaj, ustaw, zmień, użyj, używaj, przenieś, oznacz, rozpocznij, uruchom, wznów, wycisz
      przypnij, pobierz, eksportuj, zastosuj, przełącz, cofnij, anuluj, zamknij, pomiń, wstrzymaj`,
    details: 'e-mail*, telefon*, hasło, hasła, nazwę użytkownika',
    retries: 'spróbuj ponownie, ponów',
  },
};
