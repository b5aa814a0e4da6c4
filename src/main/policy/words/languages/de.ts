import type { Language } from '../language.ts';

export const german: Language = {
  code: 'de',
  verbPlace: 'first or last',
  words: {
    other: {
      core: `
    senden, sende, bezahlen, bezahle, zahlen, kaufen, kaufe, löschen, lösche, loeschen, entfernen, entferne
    bestätigen, bestätige, überweisen, überweise, abmelden, ausloggen, abonnieren, bestellen, bestelle, zur kasse
    blockieren, melden`,
      anywhere: `
      absenden, versenden, abschicken, verschicken, schicken, einreichen, übermitteln, übertragen, verwerfen
      zurücksetzen, leeren, kündigen, stornieren, widerrufen, deinstallieren, deaktivieren, abbestellen, deabonnieren
      vorbestellen, nachbestellen, buchen, umbuchen, reservieren, mieten, leihen, ausleihen, spenden, verkaufen
      bieten, investieren, abheben, auszahlen, einzahlen, aufladen, einlösen, verlängern, upgraden, überschreiben
      sperren, entkoppeln, auflösen, zurücksenden, zurückgeben, beantragen, unterschreiben, entriegeln, austreten
      zahlungspflichtig, kostenpflichtig, in den papierkorb, als spam, sofort-kaufen, sofortkauf, trinkgeld geben
      weiter zur zahlung|bezahlung, unscharf schalten, bezahl, kauf jetzt, schicke, buche, abbuchen
      netzwerk|gerät ignorieren|vergessen, ja beenden|verlassen|abbrechen, premium|pro|plus holen|freischalten
      mitglied werden, jetzt unterstützen|sichern, angebot machen|abgeben, wegwerfen, lastschrift erteilen
      abo|abonnement|mitgliedschaft|vertrag|bestellung|buchung|fahrt|reservierung|termin|auftrag … beenden|abbrechen|
        pausieren|absagen|abschließen|aufgeben|ausführen|erteilen
      kauf|zahlung|überweisung|einkauf … abschließen|ausführen|freigeben|tätigen|durchführen, konto|depot … schließen
      gruppe|chat|kanal|team|community|server … verlassen
      probeabo|gratiszeitraum|testzeitraum|gratismonat|testphase|abo|probemonat|testversion … starten|beginnen
      kostenlos|gratis … testen, fahrt|geld|zahlung|erstattung|rückerstattung … anfordern|anfragen, gebot … abgeben
      tür|haustür|garage|garagentor|tor … öffnen|aufschließen|entsperren, passwort|pin|tarif … ändern|wechseln
      melde … ab, konto|depot … eröffnen`,
      alert: `
    unwiderruflich, endgültig, dauerhaft gelöscht|entfernt, nicht … rückgängig|widerrufen|wiederhergestellt
    wird|werden|wirst … gelöscht|entfernt|verworfen|belastet|abgebucht|berechnet|abgemeldet|überschrieben
    geht|gehen … verloren`,
    },
    social: {
      anywhere: `
      gefällt mir, liken, folgen, entfolgen, nicht mehr folgen, kommentieren, antworten, beantworten, teilen
      einladen, posten, reposten, retweeten, veröffentlichen, weiterleiten, anrufen, zurückrufen, videoanruf
      sprachanruf, audioanruf, reagieren, zusagen, absagen, teilnehmen, beitreten, vernetzen, kontaktieren
      anschreiben, bewerten, abstimmen, annehmen, empfehlen, freigeben, anstupsen, bewerben, nachricht an
      kommentiere, antworte, live gehen, erwähnen, personen markieren, anruf|chat|livestream … starten
      kommentar|nachricht|bewertung|rezension|antwort … schreiben|hinzufügen|abgeben|hinterlassen
      freund|freundin|freunde|mitglied|mitglieder|teilnehmer|personen|story … hinzufügen
      schreib … nachricht|kommentar|bewertung, lade … ein`,
      alone: 'nachricht, kommentar, anruf',
    },
    access: {
      anywhere: `
      erlauben, erlaube, zulassen, vertrauen, gewähren, autorisieren, installieren, genehmigen, zustimmen
      akzeptieren, einwilligen, gestatten, koppeln, verknüpfen, stimme zu, einverstanden
      zugriff|standort|kamera|mikrofon|mitteilungen|benachrichtigungen|ortungsdienste|berechtigung … aktivieren|
        geben|erteilen`,
      alone: 'laden, beim verwenden der app, verbinden',
      alert: `
    möchte|will … zugreifen|verwenden|nutzen|mitteilungen|zugriff|verbinden|erfassen
    benötigt|braucht … zugriff|berechtigung, darf … zugreifen|verwenden`,
    },
  },
  negations: 'nicht, nie, niemals, ohne, nicht mehr, kein, keine',
  leadIns: 'und, ja, jetzt, oder, zum',
  browsing: 'über, wie, warum, hilfe, mehr über, infos, so',
  harmless: `
    filter|zoom|suche|sortierung|text|suchtext|eingabe zurücksetzen|entfernen|löschen|leeren
    mitteilungen|benachrichtigungen senden|schicken, alle|neue|weitere|nächste folgen, zahlen und fakten
    gefällt mir angaben, antworten|folgen|spenden|zahlen anzeigen|ansehen|ausblenden, fragen und|& antworten
    bildschirm sperren, meine|deine|ihre|letzte|in-app|alle käufe, senden &|und empfangen`,
  chat: 'ich, du, wir, ihr, dich, dir, bitte, danke, kannst, hallo, wenn, ist, hast, wird',
  times: `
    gestern, heute, vorgestern, ungelesen, montag, dienstag, mittwoch, donnerstag, freitag, samstag, sonntag, uhr`,
  priceTerms: `
    pro, für, nur, im, monat, monate, jahr, woche, monatlich, jährlich, einmalig, weiter, freischalten, holen`,
  proposals: 'möchtest du, möchten sie, willst du, wollen sie, bist du sicher, sind sie sicher, wirklich',
  outcomes: 'fehlgeschlagen, fehler, konnte, konnten, erfolgreich, wurde, wurden, nicht möglich, verweigert',
  declines: `
    abbrechen, schließen, nein, nein danke, nicht jetzt, jetzt nicht, später, vielleicht später, später erinnern
    ablehnen, alle ablehnen, ignorieren, überspringen, zurück, nie, weiter bearbeiten, app-tracking ablehnen
    angemeldet bleiben`,
  keeps: 'behalten, beibehalten',
  slides: 'zum|zur … wischen|schieben|streichen|ziehen, wischen|schieben|streichen|ziehen|wische|schiebe zum|zur|um',
  back: 'zurück',
  hideKeyboard: 'fertig, tastatur ausblenden|schließen',
  paste: 'einsetzen, einfügen',
  eraseKey: 'löschen, entfernen',
};
