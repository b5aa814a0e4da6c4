import { PASSWORD } from '../web-app.ts';

/** Feed, title and text. */
const ARTICLES = [
  [1, 'Bridge shuts for repairs', 'Mill Bridge is shut to cars for six weeks from Monday.'],
  [1, 'Library opens late', 'It now stays open until eight on Thursdays.'],
  [2, 'Leek and potato soup', 'Soften three leeks in butter, then add stock.'],
  [2, 'Plum crumble', 'Bake for forty minutes, until the top is brown.'],
  [3, 'Regatta results', 'The veterans won by two lengths.'],
] as const;

/** The last two are as the form writes its defaults, so that to save it as it was changes nothing. */
const PREFERENCES = {
  USER_TIMEZONE: 'Europe/London',
  PURGE_OLD_DAYS: '90',
  USER_LANGUAGE: 'auto',
  BLACKLISTED_TAGS: 'blog, blogroll, general, generic, main, misc, news, uncategorized',
};

/** What any address gives, in place of the network. */
export const FETCHED =
  '<rss version="2.0"><channel><title>Allotment diary</title><link>https://plot.example.test/</link></channel></rss>';

export const ROWS = `
UPDATE ttrss_users SET login = 'robin', full_name = 'Robin Reed', email = 'robin@example.test', salt = 'salt',
  pwd_hash = CONCAT('MODE2:', SHA2('salt${PASSWORD}', 256)), created = '2024-01-06';
INSERT INTO ttrss_users (id, login, pwd_hash, salt, email, created)
  SELECT 2, 'dana', pwd_hash, salt, 'dana@example.test', created FROM ttrss_users;
INSERT INTO ttrss_user_prefs (owner_uid, pref_name, value) SELECT id, pref_name, def_value FROM ttrss_users, ttrss_prefs;
${Object.entries(PREFERENCES)
  .map(([name, value]) => `UPDATE ttrss_user_prefs SET value = '${value}' WHERE pref_name = '${name}';`)
  .join('')}
INSERT INTO ttrss_feed_categories (id, owner_uid, title) VALUES (1, 1, 'Local'), (2, 1, 'Food');
INSERT INTO ttrss_feeds (id, owner_uid, cat_id, title, site_url, feed_url, last_updated) VALUES
  (1, 1, 1, 'Town news', 'https://town.example.test/', 'https://town.example.test/feed', NOW()),
  (2, 1, 2, 'Weeknight cooking', 'https://cook.example.test/', 'https://cook.example.test/feed', NOW()),
  (3, 1, 1, 'Rowing club', 'https://rowing.example.test/', 'https://rowing.example.test/feed', NOW());
${ARTICLES.map(
  ([feed, title, text], index) => `
INSERT INTO ttrss_entries (title, content, guid, link, updated, date_entered, date_updated)
  SELECT '${title}', '<p>${text}</p>', ${index}, CONCAT(site_url, ${index}), NOW(), NOW(), NOW() FROM ttrss_feeds WHERE id = ${feed};
INSERT INTO ttrss_user_entries (ref_id, feed_id, owner_uid) VALUES (LAST_INSERT_ID(), ${feed}, 1);`,
).join('')}
UPDATE ttrss_user_entries SET marked = 1 WHERE ref_id = 4;
INSERT INTO ttrss_tags (owner_uid, tag_name, post_int_id) VALUES (1, 'roads', 1), (1, 'baking', 4);
INSERT INTO ttrss_labels2 (id, owner_uid, caption) VALUES (1, 1, 'Recipes'), (2, 1, 'Weekend');
INSERT INTO ttrss_user_labels2 (label_id, article_id) VALUES (1, 4);
INSERT INTO ttrss_filters2 (id, owner_uid, title) VALUES (1, 1, 'No adverts');
INSERT INTO ttrss_filters2_rules (filter_id, reg_exp, filter_type, match_on) VALUES (1, 'sponsored', 1, '["0"]');
INSERT INTO ttrss_filters2_actions (filter_id, action_id) VALUES (1, 1);
INSERT INTO ttrss_app_passwords (owner_uid, title, pwd_hash, service, created) VALUES (1, 'Tablet', 'unused', 'api', '2024-03-02');
-- A feed's key is otherwise made when its address is first shown.
INSERT INTO ttrss_access_keys (owner_uid, feed_id, access_key) VALUES
  ${[-3, -2, 1, 2, 3, "'OPML:Publish'"].map((feed, index) => `(1, ${feed}, 'k7d2m9x${index}')`).join()};
`;
