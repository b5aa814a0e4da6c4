import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createCanvas } from '@napi-rs/canvas';
import { PASSWORD } from '../web-app.ts';

/** Title and colour. */
const PHOTOS = [
  ['Harbour', 'steelblue'],
  ['Picnic', 'olivedrab'],
  ['Sunset', 'coral'],
] as const;
/** Where each size of a photo is kept, and its width. */
const SIZES = { '': 800, 'mid/mid_': 480, 'thumb/thumb_': 120 };

export function drawPhotos(folder: string): void {
  for (const name of ['mid', 'thumb']) mkdirSync(join(folder, name), { recursive: true });
  for (const [title, colour] of PHOTOS) {
    for (const [prefix, width] of Object.entries(SIZES)) {
      const canvas = createCanvas(width, 0.75 * width);
      const context = canvas.getContext('2d');
      context.fillStyle = colour;
      context.fillRect(0, 0, canvas.width, canvas.height);
      writeFileSync(join(folder, `${prefix}${title}.jpg`), canvas.encodeSync('jpeg'));
    }
  }
}

/** What its installer does. */
export const TABLES = `<?php
$_SERVER['SCRIPT_FILENAME'] = getcwd() . '/zoph.php';
require 'autoload.inc.php';
require 'exception.inc.php';
require 'config.inc.php';
set_include_path('.:classes');
require_once 'classes/settings.inc.php';
foreach (new tables\\collection() as $table) {
  $table->create();
  $table->addData();
}
db\\db::SQL("UPDATE users SET user_name = 'robin', password = '" . auth\\validator::hashPassword('${PASSWORD}') . "'");
`;

export const rows = (photos: string): string => `
REPLACE INTO conf (conf_id, value) VALUES
  ('path.images', '${photos}'), ('interface.width', '100%'), ('feature.comments', 'true'), ('feature.mail', 'true');
REPLACE INTO people (person_id, first_name, last_name, email) VALUES
  (1, 'Robin', 'Reed', 'robin@example.test'), (2, 'Dana', 'Reed', 'dana@example.test'), (3, 'Sam', 'Hill', 'sam@example.test');
INSERT INTO users (user_id, person_id, user_name) VALUES (2, 2, 'dana');
INSERT INTO prefs (user_id) VALUES (2);
INSERT INTO groups (group_id, group_name) VALUES (1, 'Family');
INSERT INTO groups_users (group_id, user_id) VALUES (1, 2);
INSERT INTO albums (album_id, parent_album_id, album) VALUES (2, 1, 'Wales'), (3, 1, 'Garden');
INSERT INTO categories (category_id, parent_category_id, category) VALUES (2, 1, 'Landscapes');
INSERT INTO places (place_id, parent_place_id, title) VALUES (2, 1, 'Tenby');
INSERT INTO photos (name, title, path, width, height, size, date, time, photographer_id, location_id) VALUES
  ${PHOTOS.map(([title]) => `('${title}.jpg', '${title}', '', 800, 600, 9000, '2024-07-06', '12:00:00', 1, 2)`).join()};
INSERT INTO photo_albums (photo_id, album_id) VALUES (1, 2), (2, 3), (3, 2);
INSERT INTO photo_categories (photo_id, category_id) VALUES (3, 2);
INSERT INTO comments (comment_id, user_id, subject, comment, comment_date, ipaddr) VALUES
  (1, 2, 'Boats', 'Which one was ours?', '2024-07-08', '127.0.0.1');
INSERT INTO photo_comments (photo_id, comment_id) VALUES (1, 1);
`;
