import type { Cues } from '../language.ts';

/** What only the rules for web pages use. No other language has these yet. */
export const englishOnTheWeb: Partial<Cues> = {
  resets: 'reset, reset form',
  actsAtOnce: `
    toggle, enable, disable, activate, reactivate, lock, pin, star, watch, mute, favorite, favourite, duplicate, clone
    reopen, resolve, snooze, regenerate, rebuild, reindex, recalculate, synchronize, synchronise, rotate, unapprove
    unarchive, unassign, undelete, unfavorite, unflag, unhide, unlock, unmark, unmute, unpin, unstar, unstick, unwatch
    bookmark, hide|close|complete|mark|stick this, mark as|all|complete|completed|done|resolved|solved|important
    move up|down|left|right, make … sticky|featured|active|inactive|visible|hidden, set as, start timer
    run|sync|fetch|check|backup|back-up now, generate … token|key|link|thumbnails, close … task|topic|project
    add to … favorites|favourites|bookmarks|wishlist|wish-list|watchlist`,
  changesView: `
    toggle … navigation|nav|menu|dropdown|drop-down|sidebar|panel|toolbar|tools|section|content|contents|search|filter|filters|
      details|options|view|preview|editor|fullscreen|full-screen|theme|dark|light|password|columns|calendar|help|row|
      collapse|list|tree|group|description|breadcrumb|breadcrumbs|drawer|accordion|minimap|outline|legend
    close|pin|unpin navigation|menu|sidebar|panel|search, switch to … view|dark-mode|light-mode, skip to … content
    select|deselect|unselect|check|uncheck|toggle all|none, invert|clear|toggle selection, clear filter|filters|search
    user|profile|context|actions|options menu, actions, advanced, advanced options|settings|search, columns, compose
    insert … image|link|table|media|emoji, add media, emoji, choose|pick|select … date|time|color|colour
    download, export, watch list|video
    download|export|download-as|export-as|export-to csv|tsv|pdf|json|xml|zip`,
  places: 'merge requests, deploy keys, commit|import|upload|update history|log, end date|time',
  needsInput: `
    reply, reply all|list, reply with quote, reply to all|sender|list|this, reply to|to-this comment|post|message|topic|thread
    quote, add|write|leave|add-a|write-a|leave-a comment|reply|review|note|message|topic, message, contact, contact us
    report a|an bug|issue|problem
    change|change-my|change-your password|email|email-address, rename, change, move, import, upload
    import|upload|upload-a file|files|photo|photos|image|images|contacts|links|bookmarks|feeds|data|users|export`,
  postsText: 'reply, add, leave',
  savesForm: 'save, update, submit, create, send, post, publish, comment',
  savesEdits: 'save, update, submit|send|post|publish changes|edits',
  previews: 'preview, draft, your reply|comment|message|review',
  forwards: 'forward',
  needsChoice: `
    move|copy|add|save|assign|reassign|transfer|convert|change|set … to|into, mark|flag|label|tag|set … as|with
    move|copy|add|save to folder|list|album|project|board|group|collection|playlist
    move, assign, set|change status|priority|role|owner|visibility`,
  asRead: 'as read|unread',
  runsSearch: 'go, apply',
  edits: 'edit, modify',
  bold: 'bold',
  folders: 'inbox, drafts, sent, outbox, archive, trash, bin, junk, spam',
};
