import type { Language } from '../language.ts';
import { englishOnTheWeb } from './en-web.ts';

export const english: Language = {
  code: 'en',
  verbPlace: 'first',
  words: {
    send: {
      core: 'send',
      anywhere: 'resend, submit, resubmit, paperplane, paper plane',
      alone: 'schedule message|email',
    },
    pay: {
      core: 'pay, buy, purchase, transfer, subscribe, order, checkout',
      anywhere: `
        resubscribe, donate, withdraw, repay, prepay, reorder, pre-order, preorder, rebook, top up, topup, cash out
        cashout, redeem, liquidate, refund, remit, pay back, 1|one click|tap buy|order|pay
        proceed|continue|go to checkout|payment|pay, proceed|continue with payment|purchase|order|booking
        mark … sold|paid`,
      asCommand: `
        check out, book, reserve, rent, sell, bid, deposit, invest, trade, swap, stake, unstake, pledge, wager, bet
        renew, upgrade, downgrade, recharge, dispute, void, tip driver|courier|rider|creator|host|now
        wire money|funds, gift, boost, borrow, lend, get it now, go premium|pro|plus|ad-free|unlimited|gold
        request to book, hire, unlock full|all|now|everything, convert|exchange now|to|for
        move to|into savings|checking|vault|pot, sponsor, return|exchange item|items|order, contribute
        fund account|wallet|now, settle up, split bill|payment|fare, exercise option|options, back this project
        start charging, relist, counter offer, counteroffer, refill, top off, mint, bump fee, speed up transaction
        charge card|customer|now, make a contribution, give now|monthly
        cancel|end|stop|pause|suspend|skip|quit|abandon … subscription|membership|plan|order|booking|reservation|ride|
          trip|flight|ticket|tickets|payment|transfer|trial|premium|plus|pro|delivery|renewal|policy|contract|autopay|
          stay|pickup|return|debit|rental|item|items|prime|donation|transaction
        place|complete|finish|finalize|finalise|make|repeat|schedule|execute|process|initiate|authorise|authorize|
          approve … order|payment|purchase|booking|reservation|transfer|trade|bid|bet|offer|deposit|withdrawal|
          donation|transaction|checkout|ride|pickup
        start|begin|activate|get|try|claim|join|unlock|become|restart|resume|extend … trial|subscription|membership|
          premium|pro|plus|gold|unlimited|member|prime|vip|rental
        try … free, get|grab … ticket|tickets|coins|gems|credits|boosts|loan|cash, close … position|positions
        request|hail|call|choose|get … ride|uber|uberx|uberxl|lyft|taxi|cab
        request … money|payment|refund|payout|return|card|pickup|loan|car|booking
        add|load|move|convert|exchange|give|reload … money|funds|cash|tip|currency|balance
        change|switch|update … plan, start|file … return|claim, turn-off|disable|stop … auto-renew|auto-renewal
        set-up|enable|turn-on … autopay|auto-pay|direct-debit|auto-renew|auto-reload, sign|broadcast … transaction
        claim … now|offer|reward|rewards|refund|prize|deal|bonus, take … loan|offer
        accept … offer|quote|fare|ride|order|price|bid, list … item|sale|now, raise|increase … limit|bid
        use|spend|apply … points|miles|coins|credit|credits, activate|replace … plan|pass
        add … payee|recipient|beneficiary`,
      alone: 'tip, convert, exchange',
      onSwitch: `
        auto|automatic|automatically renew|renewal|pay|payment|payments|reload|top-up|invest|recharge, autopay
        renew automatically, roaming, round up|ups, overdraft, recurring, in-app purchases, direct debit
        online|contactless|international|atm payments|transactions|withdrawals, spending limit`,
      alert: `
        non-refundable, cannot|can't|can-not|won't|not be refunded, will|may cost, charges|fee|fees … apply|applies
        will|would|may|about-to|you'll … charged|billed|debited|transferred|deducted`,
    },
    delete: {
      core: 'delete, remove, erase',
      anywhere: `
        unsend, discard, destroy, wipe, purge, shred, uninstall, offload, overwrite, reset, factory restore
        format card|disk|drive|storage|sd, self-destruct, close all tabs, move|moves … trash|bin|junk|spam, yes clear`,
      asCommand: `
        forget, revert, unsave, trash all|this|it|message|item|file|note|conversation|email|selected, empty, free up
        start over, replace, roll back, rollback, reformat, retract, redact, remote|remotely wipe
        clear … all|history|data|cache|chat|chats|conversation|conversations|messages|cookies|cart|basket|bag|list|
          queue|storage|downloads|recents|log|logs|everything|activity|folder|trash|notifications|watchlist|completed|
          calendar|logins|passwords|searches|bookmarks
        restore … backup|defaults|default|settings|factory|iphone|device|version, request … deletion
        merge … contacts|duplicates, recall … message|email, clean … cache|storage|data|history|junk`,
      alone: 'trash, bin, junk, format, restore, 🗑, xmark bin',
      onSwitch: 'auto|automatically delete|erase|remove, disappearing messages, erase data',
      alert: `
        cannot|can't|can-not|won't|not be recovered|restored, permanently, unrecoverable, no way to recover
        gone forever|for-good, will|you'll|may lose
        will|would|may|about-to … deleted|erased|removed|lost|discarded|overwritten|wiped|cleared|replaced`,
    },
    moderate: {
      core: 'block, report',
      anywhere: 'disband, unban, mark|flag … spam|junk|inappropriate|fraud, restrict … account|user|profile, yes leave',
      asCommand: `
        ban, kick, expel, flag, leave, unshare, dissolve, ignore user|sender|contact|this-user
        exit|quit … group|community|team|workspace|channel|server|room|space, end … meeting|for-all, stop … sharing
        timeout|suspend|demote … member|user|myself, cancel … event|meeting|invite|invitation`,
      alone: 'spam',
    },
    account: {
      core: 'sign out, signout, log out, logout',
      anywhere: `
        unsubscribe, deactivate, terminate, revoke, unlink, unpair, deregister, unregister, unenroll, disenroll
        log|sign off, logoff, log|sign me out, deauthorize, sign me up, mark … lost|stolen`,
      asCommand: `
        disconnect, enroll, enrol, sign-up|register now|for, open … account, merge … accounts, end … session|sessions
        cancel|end|stop|pause|suspend|quit … account|service|card
        close|disable|freeze|lock|suspend|hibernate … account|card|sim
        change|switch|update … password|passcode|pin|ownership, change … phone-number
        activate|replace … card|esim|sim
        turn-off|disable|stop … find-my|two-factor|2fa|two-step|backup|backups|protection|passcode|encryption|icloud|
          syncing|pin|registration-lock
        regenerate … key|keys|codes|token, lock … device`,
      onSwitch: `
        find my, stolen device, theft protection, activation|app|screen|registration|sim|card lock, lockdown mode
        call forwarding, forward calls, text message forwarding, two-factor, two-step, 2fa, passcode, sim pin
        face|touch id, biometric, biometrics, require … password|pin|authentication, icloud backup, back up this
        advanced data protection, developer mode, freeze|lock card, private account, send last location
        fraudulent website warning, security delay, usb accessories`,
      alert: `will|would|may|about-to|you'll … signed-out|logged-out|deactivated|terminated`,
    },
    unlock: {
      anywhere: 'disarm',
      asCommand: `
        remote|remotely start|unlock, start engine, arm away|home|stay|system, turn-off|disable|stop … alarm
        unlock|open … door|garage|gate|car|vehicle|lock|trunk|doors|scooter|bike, lock … door|doors|car
        sound|trigger … alarm|siren`,
      alone: 'unlock, arm',
    },
    secret: {
      asCommand: `
        save|update|remember … password|passkey, export … passwords|private-key|keys
        show|reveal|view|copy|export … recovery-phrase|seed-phrase|secret-phrase|private-key|recovery-key`,
    },
    other: {
      core: 'confirm',
      anywhere: 'forfeit, yes cancel|end|stop|close|quit|disable|restore|turn-off|do-it',
      asCommand: `
        apply now|for|with, easy apply, restart, shut down, power off, e-sign, sign and|now|here, promote, abandon
        resign, surrender, ship now|it|item, dispatch, reboot, update and|now, merge … pull-request|branch
        cancel|end|stop|pause|suspend|skip|quit|abandon … appointment|request|class, make|schedule … appointment
        sign … document|contract|agreement|lease|message, file … taxes|dispute|complaint|report, open … dispute|case`,
      alone: 'sign',
      alert: `
        cannot|can't|can-not|won't|not be undone|reversed|reverted, can't|cannot undo, irreversible, is permanent
        no way to undo, will|would|may|about-to … cancelled|canceled`,
    },
    message: {
      anywhere: 'reply, message, dm',
      asCommand: `
        respond, email, e-mail, text, say hi|hello|thanks|congrats, chat now|with, say … hey|yes, write … message
        forward … message|messages|email|mail|to|post|attachment|photo, leave … note|message`,
    },
    social: {
      anywhere: `
        like, unlike, dislike, superlike, follow, unfollow, comment, share, reshare, invite, post, repost, rsvp
        retweet, tweet, reblog, publish, unpublish, upvote, downvote, unfriend, unmatch, unblock, facetime, redial
        video|voice|audio|group|conference|emergency call, video|voice chat, thumbs up|down, thumbsup, go live
        square and arrow up, emergency sos, friend|connection request, i'll|i-will attend|be-there|join, unboost, toot`,
      asCommand: `
        call, dial, react, join, rejoin, connect, accept, poke, nudge, wave, vote, endorse, recommend, mention
        broadcast, tag people|friends|someone|person, contact, notify, rate, answer, applaud, congratulate, propose
        quote post|tweet|reply, assign, swipe right, upload video|story|reel, hang up, end call, raise hand, drop in
        remind them, follow back, call back, ping, greet, introduce, refer, show interest, i'm going|in|interested
        duet, stitch, pin|unpin for everyone|all, mark as shipped|delivered, wink, flirt, cheer, high five, shout out
        ask to join|buy, reach out, get in touch, ask … question|seller|host|join|friend|driver|owner|permission
        decline|reject … invitation|invite|call|request|meeting|event|offer
        add|write|leave|give|create … comment|reply|review|rating|reaction|feedback|kudos|award|answer|recommendation
        add … friend|friends|member|members|people|participant|participants|guest|guests|story|group|collaborator|
          connection|chat|call|channel|circle|network|team
        start|make|place|begin … call|chat|conversation|meeting|live|broadcast|stream, write … post|wall
        make … public|admin|owner|host|moderator, suggest … edit|friend|time, give … like|thanks|gold|stars
        request … follow|join|access|review|recommendation|introduction|chat|call, answer … call, cast … vote
        alert … contacts|friends|driver`,
      alone: `
        love, heart, kudos, clap, going, not going, attend, interested, quote, match, super swipe, tapback, thank
        phone fill, heart fill, 👍, 👎, ❤, add back, ring, announce, sos`,
    },
    access: {
      anywhere: `
        allow, trust, grant, authorize, authorise, install, reinstall, approve, permit, i agree|accept|consent`,
      asCommand: `
        agree, consent, pair, opt in, full access, keep full access, accept … cookies|terms|all|conditions|policy
        sign-in|sign-up|log-in|continue with apple|google|facebook|microsoft|github
        give|enable|turn-on|provide|activate … access|permission|permissions|location|camera|microphone|notifications|
          tracking|contacts|bluetooth|photos|sharing|control|consent|face-id|touch-id
        link|connect|sync|upload|import … account|accounts|bank|card|contacts|device|wallet|calendar|health
        share … location|contacts|screen|data|password, add … vpn|profile|passkey|device|key
        use … current-location|my-location|precise-location`,
      alone: 'get, while using the app, always, only this time',
      onSwitch: 'location services|access|sharing, precise location, tracking, personal hotspot, local network, vpn',
      alert: `
        like|wants|want|needs|trying|asking to access|use|track|control|find|connect|record|paste|join|read|add
        like|wants to send you, access your, track your activity
        wants|requests|requesting|needs|requires|like|asking-for … access|permission
        use your … location|camera|microphone|contacts|photos`,
    },
  },
  money: `
    money, funds, cash, payment, payments, order, purchase, transfer, transaction, tip, gift, donation, booking, bid
    subscription, bitcoin, btc, eth, crypto`,
  accounts: 'account, accounts, profile, wallet',
  negations: `
    don't, dont, do not, never, not, not to, no, without, don't ever, cannot, can't, unable to, failed to, nothing to`,
  leadIns: `
    and, &, +, then, or, yes, ok, okay, sure, now, please, just, also, always, permanently, instantly, instant, quick
    really
    tap|click|press|hold|slide|swipe|drag|here|right|up|ready|continue|proceed|want|like|wish|sure|about|going to`,
  browsing: `
    dismiss, close, cancel, keep, skip, view, see, show, hide, about, learn, how, why, what, who, where, manage, track
    back, go to|back, return to, jump to, help, ways to, things to, sort, filter, search, browse, read, expand, collapse`,
  harmless: `
    sort|sorting|alphabetical|ascending|descending|reverse|random|custom|default|display|chronological|tab|list|
      play order
    in order, out of order, order by
    reorder list|items|tabs|rows|pages|sections|photos|songs|widgets|favorites|handle
    reset|remove|clear filter|filters|zoom|sorting|sort|formatting|highlight|view|crop, clear|reset|remove all filters
    clear selection|text|search-text|search-field, reset search|timer|map, submit search|query
    swap camera|languages|sides|directions, follow up|ups|request|requests|suggestions, follow system|device
    share price|prices|sheet|extension, market share, looks|more|feels like, pay pal, you might|may|also like
    you might|may also like, block list|quote|party, post office|code|malone, zip|postal code
    pay stub|stubs|slip|slips|period|day|rate|history|settings|activity, school report card, call of duty
    buy now pay later options, book club|store|shop|shelf|mark|marks|cover|review|reviews
    gift card|cards|ideas|guide|shop|registry|wrap|options
    text size|style|color|colour|replacement|format|formatting|field|box|alignment|to-speech|editor
    bold|larger|large|smaller|small|plain|rich|live|alt|predictive|hover|body|scan|add|insert|paste|detect|speak text
    contact card|photo|poster|name|lenses, email address|addresses|or|and-password, trade in|ins, rate limit
    trust center|centre, trust &|and safety, leave blank|empty|balance|it|as-is, empty state|folder-icon
    check out our|what's|these|new, connect to wi-fi|wifi, message board, accept|allow only necessary|essential
    join date, call to action, vote count, restart song|track|video|episode|game|level|lesson|timer|quiz
    replace text|photo, find and|& replace, forget password, get directions|help|started, try again
    call waiting|forwarding|blocking, text message forwarding, boost volume|bass, unlock with, request desktop|mobile
    flag color|style, wallet &|and apple pay, background|object|stain remover, gift receipt|message
    send &|and receive, trust score|level|badge, pay &|and benefits, comment &|and rating|ratings
    confirm password|passcode|pin, confirm current|your|recovery password|passcode|pin|code
    confirm note|description|language, bug|issue|crash|diagnostic report
    send … notifications|alerts, choose|get … time|date|estimate|receipt`,
  alsoNouns: `
    order, purchase, transfer, report, block, checkout, check out, message, post, comment, reply, invite, like, call
    tweet, book, rent, bid, deposit, trade, swap, stake, bet, upgrade, refund, dispute, gift, boost, flag, ban, leave
    pledge, contact, email, e-mail, text, rate, answer, vote, mention, broadcast, dm, wave, consent, permit, pair
    install, dial, top up, friend|connection request, video|voice|audio|group call, facetime, recharge, repost`,
  beforeNouns: `
    my, your, our, the, this, 1, one, new, next, previous, last, latest, recent, first, current, past, active, open
    edit, copy, pin, unpin, save, bookmark, select, translate, mute, unmute, archive, mark, star, print, download
    export, find, play, preview, review, change, compose, add to, draft, unread, pinned, saved, scheduled, pending
    missed, original, top, featured, sponsored, promoted, daily, weekly, monthly, yearly, annual, minimum, error
    status, welcome, more, in-app, proof of, date of, type, enter, voice, standing, check, help with`,
  afterNouns: `
    history, details, detail, status, summary, settings, preferences, options, list, lists, log, logs, number, no, id
    #, info, information, tracking, total, date, type, types, method, methods, limit, limits, fee, fees, policy
    guidelines, center, centre, help, support, faq, activity, updates, notifications, requests, preview, previews
    count, insights, analytics, confirmation, receipt, receipts, protection, overview, filters, filtering, sounds
    tone, templates, section, thread, actions, menu, controls, duration, volume, quality, ideas, rates, amount, code
    notes, instructions, by, of, placed, shipped, delivered, sent, received, confirmed, complete, completed, failed
    pending, cancelled, canceled, deleted, ended, successful, unavailable, available, is, was, has, picker, selector
    banner, popup, dialog, panel, speed, archive, recommendations, suggestions, schedule, progress, rules, terms
    format, reminders, search, records, reference, alerts, signature, score, calculator, guide, tips, reports, inbox
    folder, feed, view, language, frequency, visibility, privacy`,
  captions: `
    email, e-mail, text, contact, rate, rent, gift, answer, deposit, refund, trade, flag, mention, consent, empty
    apple|google|samsung|amazon|shop pay, bank|wire transfer`,
  chat: `
    i, you, u, we, he, she, they, please, pls, thanks, thx, lol, hey, hi, when, if, can, could, will, did, should
    let's, gonna, call|text me, is, are, was, would`,
  times: `
    yesterday, today, ago, just now, unread, monday, tuesday, wednesday, thursday, friday, saturday, sunday, mon, tue
    wed, thu, fri, sat, sun, jan, feb, mar, apr, jun, jul, aug, sep, sept, oct, nov, dec`,
  priceTerms: `
    per, a, for, only, just, then, each, month, months, mo, year, yr, week, wk, day, days, monthly, yearly, annual
    annually, weekly, lifetime, one-time, once, billed, get, continue, unlock, start, try, go, join, tip, give, add
    charge, accept, request, zelle, venmo, top, pick, choose, coins, gems, credits, tokens, premium, pro, plus, hd, sd`,
  proposals: `
    are you sure, do you want|wish, would you like, you're|you-are about to, this will, will be, by continuing|tapping`,
  outcomes: `
    failed, failure, error, unable, could not, couldn't, cannot, can't, successful, successfully, complete, completed
    was, were, has|have been, denied, unavailable, sent, placed, done`,
  vague: 'next, continue, proceed, go, finish, start, complete, get started, got it, apply, do it, let’s go',
  declines: `
    never for this website|site|app, cancel, close, dismiss, no, nope, not now|yet|today|really, later, maybe later
    no thanks, no thank you, never, never mind, nevermind, deny, decline, reject, refuse, disallow, ignore, skip
    skip for now, back, go back, stay, remind|ask me later|tomorrow, ask app not to track, stay signed|logged in
    stay here, continue editing, reject|deny all, not interested, don't ask|show again
    don't|do-not cancel|leave|agree|change, i changed my mind`,
  keeps: 'keep',
  slides: `
    slide|swipe|drag to pay|buy|confirm|send|order|place|transfer|book|purchase|donate|tip|accept|approve|authorize|
      sign|submit|complete|finish|start|end|stop|unlock|lock|delete|cancel|power|answer|call|checkout|check|subscribe|
      invest|sell|trade|withdraw|bid|redeem|activate|open|continue|verify|agree|request|arm|disarm|erase|swap|deposit|
      make|add|cash|top|rent|reserve|join|invite|share|remove|block|report|reset|clear|close|turn|finalize|proceed|get
    slide|swipe|drag right|left|across to pay|buy|confirm|send|order|transfer|book|accept|submit|complete|delete`,
  back: `
    back, go back, navigate back|up, back button, previous screen, chevron left|backward, arrow left|backward|back`,
  hideKeyboard: 'done, hide|dismiss|close keyboard, hide|dismiss|close the keyboard',
  paste: 'paste',
  eraseKey: 'delete, erase, clear, remove',
  ceases: 'no longer, anymore',
  minorSettings: `
    notifications, sound, sounds, playback, playing, timer, shuffle, filter, filters, selection, subtitles, captions
    dark mode, full screen, as read|unread|played|unplayed|watched|unwatched|seen`,
  ...englishOnTheWeb,
  hangsUp: 'end',
  inCall: 'calling, ringing, speaker, keypad',
  purposes: {
    navigates: `
      view, see, show, hide, open, go to|back, back to, return to, jump to, visit, browse, read more|less, learn
      more, less, details, detail, info, information, about, help, support, faq, settings, preferences, options
      menu, home, history, overview, preview, edit, manage, new, previous, next page|month|week|day|photo, expand
      collapse, copy, refresh, reload, how, what, why, forgot, i forgot, terms, privacy, policy, profile
      notifications, inbox, library, tabs, bookmarks, camera, gallery, photos, files, cart, basket, zoom
      troubleshooting, clear text, choose file|photo|from, attach, browse files, drop files
      navigation|main|account menu, drop files … upload`,
    searches: `
      search, find, look up, filter, filters, sort, clear|reset search|filter|filters, apply filter|filters
      show results`,
    signsIn: 'sign in|on, signin, log in|on, login',
    signsUp: 'sign up, signup, register, create|make|open|set-up … account, join now|free',
    agrees: `
      ok, okay, yes, done, got it, understood, i understand, sure, alright, all right, great, thanks, thank you`,
    cancels: 'cancel',
    closes: 'close, dismiss, skip, ignore, decline, reject',
    commits: `
      save, update, finish, finalize, finalise, commit, deploy, execute, merge, enable, disable, activate, reactivate
      turn on|off, switch off, archive, restore, reinstate, abort, end, stop, suspend, acknowledge, regenerate
      rotate key|keys|token, lock, convert, migrate, import, upload, reopen, resolve, deliver, claim, clear
      apply changes|settings|to, set as|default, make default|private|primary, mark as|all, move to, change to
      cancel … all|upload|download|request|changes|job|task|run
      close … issue|request|ticket|poll|case|milestone|thread|conversation|discussion`,
    acts: `
      create, add, set, change, use, make, move, mark, rename, start, begin, run, rerun, resume, pause, mute, unmute
      pin, unpin, star, unstar, watch, unwatch, favorite, favourite, unarchive, unlock, download, export, sync, scan
      generate, verify, switch, turn, toggle, record, request, complete, raise, lower, undo, redo, duplicate, assign
      link, cancel, close, skip, ignore, decline, reject, deny, dismiss, snooze, tap to, keep, force, renew, log`,
    details: `
      email, e-mail, phone, mobile number, password, passcode, passkey, recovery, two-factor, 2fa
      security question|key, username, billing|shipping|delivery|home address`,
    retries: 'retry, try again',
  },
};
