import type { Language } from '../language.ts';

export const german: Language = {
  code: 'de',
  verbPlace: 'first or last',
  inflections: { en: 'e', ern: 'ere', eln: 'le' },
  words: {
    send: {
      core: 'senden, sende',
      anywhere: 'absenden, versenden~, abschicken, verschicken~, schicken~, einreichen, übermitteln~',
    },
    pay: {
      core: `
        bezahlen, bezahle, zahlen, kaufen, kaufe, überweisen, überweise, abonnieren, bestellen, bestelle, zur kasse`,
      anywhere: `
        übertragen, stornieren~, vorbestellen, nachbestellen, buchen~, umbuchen, reservieren~, mieten, leihen
        ausleihen, spenden, verkaufen, bieten, investieren~, abheben, auszahlen, einzahlen, aufladen, einlösen
        verlängern, upgraden, zurücksenden, zurückgeben, zahlungspflichtig, kostenpflichtig, sofort-kaufen, sofortkauf
        trinkgeld geben, weiter zur zahlung|bezahlung, bezahl, kauf jetzt, abbuchen
        premium|pro|plus holen|freischalten, mitglied werden, jetzt unterstützen|sichern, angebot machen|abgeben
        lastschrift erteilen, abonniere, erwerben, erstatten, zurückerstatten, zurückzahlen, umtauschen, verschenken
        kündigen~
        abo|abonnement|mitgliedschaft|vertrag|bestellung|buchung|fahrt|reservierung|auftrag|dauerauftrag … beenden|
          abbrechen|pausieren|absagen|abschließen|aufgeben|ausführen|erteilen|einrichten
        kauf|zahlung|überweisung|einkauf|transaktion … abschließen|ausführen|freigeben|tätigen|durchführen|signieren
        probeabo|gratiszeitraum|testzeitraum|gratismonat|testphase|abo|probemonat|testversion … starten|beginnen
        kostenlos|gratis … testen, fahrt|geld|zahlung|erstattung|rückerstattung … anfordern|anfragen, gebot … abgeben
        tarif … ändern|wechseln, geld|guthaben … hinzufügen`,
      onSwitch: 'automatisch verlängern, automatische verlängerung|zahlung|aufladung, datenroaming, roaming',
      alert: 'wird|werden|wirst … belastet|abgebucht|berechnet',
    },
    delete: {
      core: 'löschen, lösche, loeschen, entfernen, entferne',
      anywhere: `
        verwerfen, zurücksetzen, leeren, deinstallieren~, überschreiben, in den papierkorb, in papierkorb, wegwerfen
        netzwerk|gerät ignorieren|vergessen, vernichten, bereinigen, formatieren, zurückziehen, zurücknehmen
        setze|setzen … zurück, backup|sicherung|werkseinstellungen … wiederherstellen`,
      onSwitch: 'daten löschen, automatisch löschen, verschwindende|selbstlöschende nachrichten',
      alert: `
        unwiderruflich, endgültig, dauerhaft gelöscht|entfernt, nicht … wiederhergestellt
        wird|werden|wirst … gelöscht|entfernt|verworfen|überschrieben, geht|gehen … verloren`,
    },
    moderate: {
      core: 'blockieren, melden',
      anywhere: `
        blockiere, sperren, austreten, als spam, verbannen, bannen, rauswerfen, hinauswerfen, auflösen
        gruppe|chat|kanal|team|community|server|raum|unterhaltung|space … verlassen, ja verlassen
        nutzer|benutzer ignorieren`,
      alone: 'verlassen',
    },
    account: {
      core: 'abmelden, ausloggen',
      anywhere: `
        widerrufen, deaktivieren, abbestellen, deabonnieren, entkoppeln, konto|depot|account … schließen|eröffnen
        passwort|pin|code|kennwort … ändern|wechseln, melde|melden … ab, verknüpfung|registrierung aufheben
        verbindung|gerät|konto trennen, karte … einfrieren, sitzung|sitzungen … beenden
        schutz|datenschutz|verschlüsselung|sicherheit|sperre|synchronisierung|backup|backups|
          zwei-faktor* … ausschalten|abschalten`,
      alone: 'trennen, abmeldung',
      onSwitch: `
        wo ist, mein iphone suchen, gestohlene geräte, diebstahlschutz, rufweiterleitung, rufumleitung
        anrufweiterleitung, zwei-faktor*, zweistufige, blockierungsmodus, sim-pin, icloud-backup, bildschirmsperre
        app-sperre, registrierungssperre`,
      alert: 'wird|werden|wirst … abgemeldet',
    },
    unlock: {
      anywhere: `
        entriegeln, unscharf schalten
        tür|haustür|garage|garagentor|tor|auto|fahrzeug … öffnen|aufschließen|entsperren, alarm ausschalten|auslösen`,
    },
    secret: {
      anywhere: `
        passwort|kennwort|passkey sichern|speichern|aktualisieren, passwörter exportieren
        wiederherstellungsphrase|privaten-schlüssel anzeigen|exportieren`,
    },
    other: {
      core: 'bestätigen, bestätige',
      anywhere: `
        beantragen, unterschreiben, unterzeichnen, signieren, ja beenden|abbrechen
        termin … abbrechen|absagen|vereinbaren`,
      alert: 'nicht … rückgängig|widerrufen',
    },
    message: {
      anywhere: `
        antworten, beantworten, antworte, weiterleiten, anschreiben, nachricht an
        nachricht|antwort … schreiben|hinzufügen|hinterlassen, schreib … nachricht`,
      alone: 'nachricht',
    },
    social: {
      anywhere: `
        gefällt mir, liken, folgen, entfolgen, nicht mehr folgen, kommentieren~, teilen, einladen, posten, reposten
        retweeten, veröffentlichen~, anrufen, zurückrufen, videoanruf, sprachanruf, audioanruf, reagieren~, zusagen
        absagen, teilnehmen, beitreten, vernetzen, kontaktieren~, bewerten, abstimmen, annehmen, empfehlen, freigeben
        anstupsen, bewerben, live gehen, erwähnen, personen markieren, anruf|chat|livestream … starten
        kommentar|bewertung|rezension|reaktion … schreiben|hinzufügen|abgeben|hinterlassen
        freund|freundin|freunde|mitglied|mitglieder|teilnehmer|personen|story … hinzufügen
        schreib … kommentar|bewertung, lade|laden-sie … ein, boosten, rebloggen, entblocken
        blockierung|sperre aufheben, einladung|anfrage … ablehnen, zum admin|administrator|moderator machen|ernennen
        feedback geben`,
      alone: 'kommentar, anruf',
    },
    access: {
      anywhere: `
        erlauben, erlaube, zulassen, vertrauen~, gewähren~, autorisieren~, installieren~, genehmigen, zustimmen
        akzeptieren~, einwilligen, gestatten, koppeln, verknüpfen, stimme zu, einverstanden
        zugriff|standort|kamera|mikrofon|mitteilungen|benachrichtigungen|ortungsdienste|berechtigung … aktivieren|
          geben|erteilen`,
      alone: 'laden, beim verwenden der app, verbinden',
      onSwitch: 'ortungsdienste, genauer standort, standort verwenden, standortfreigabe, persönlicher hotspot',
      alert: `
        möchte|will … zugreifen|verwenden|nutzen|mitteilungen|zugriff|verbinden|erfassen
        benötigt|braucht … zugriff|berechtigung, darf … zugreifen|verwenden`,
    },
  },
  money: 'geld, zahlung, betrag, bestellung, kauf, überweisung, transaktion, guthaben, buchung, spende',
  accounts: 'konto, account, profil, benutzerkonto, wallet',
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
  vague: 'weiter, fortfahren, los, abschließen',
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
  ceases: 'nicht mehr|länger',
  minorSettings: `
    benachrichtigungen, mitteilungen, ton, wiedergabe, timer, filter, auswahl, untertitel
    als gelesen|ungelesen|gespielt`,
  purposes: {
    navigates: `
      anzeigen, ansehen, zeigen, öffnen, ausblenden, einblenden, gehe zu, zurück zu|zum|zur, mehr, weniger, details
      info*, über, hilfe, einstellungen, optionen, menü, startseite, verlauf, übersicht, vorschau, bearbeiten
      verwalten, neu, neue|neuer|neues, kopieren, neu laden, mehr erfahren, vergessen, profil, kamera, galerie
      weitere informationen, aktualisieren`,
    searches: 'suche, suchen, finden, filter, filtern, sortieren',
    signsIn: 'anmelden, einloggen, anmeldung',
    signsUp: 'registrieren, konto|account|benutzerkonto … erstellen|anlegen',
    agrees: 'ok, ja, fertig, verstanden, alles klar, erledigt, okay, einverstanden',
    cancels: 'abbrechen, abbruch',
    closes: 'schließen, überspringen, ignorieren, ablehnen',
    commits: `
      speichern, sichern, aktualisieren, abschließen, fertigstellen, beenden, aktivieren, aktiviere, deaktivieren
      einschalten, ausschalten, archivieren, wiederherstellen, stoppen, anhalten, unterbrechen, sperren, umwandeln
      konvertieren, importieren, hochladen, zusammenführen, leeren, übernehmen, neu generieren
      als … markieren|festlegen`,
    acts: `
      erstellen, anlegen, hinzufügen, festlegen, setzen, ändern, verwenden, benutzen, nutzen, verschieben, markieren
      umbenennen, starten, ausführen, fortsetzen, pausieren, stummschalten, anheften, herunterladen, exportieren
      synchronisieren, wechseln, anwenden, aufheben, senken, abbrechen, schließen, überspringen, anhalten`,
    details: 'e-mail*, telefon*, handynummer, passwort, kennwort, benutzername',
    retries: 'erneut|nochmal|nochmals|noch-einmal versuchen, wiederholen',
  },
};
