import { BUNDLE } from '../model/app.ts';
import { Glide } from '../model/glide.ts';
import type { App, Phone, Screen, Ui } from '../model/phone.ts';
import { disc, type Fill } from '../picture/shapes.ts';
import { avatar, decoration, glyphButton, label, photo, textButton } from '../ui/elements.ts';
import { at, bottom, centre, centred, clamp, inset, leading, type Rect, trailing } from '../ui/geometry.ts';
import { type Block, page, selection, type Tab, tabBar } from '../ui/page.ts';
import { group, row } from '../ui/rows.ts';
import { colour } from '../ui/theme.ts';
import type { Drag, View } from '../ui/view.ts';

const SWIPE_TO_DELETE = 80;
const SKY = {
  dawn: ['#ff9a8b', '#ffd89b'],
  noon: ['#3f9cf5', '#b5ecff'],
  dusk: ['#4b3fb5', '#f78ca0'],
  forest: ['#1fa97f', '#d9f99d'],
  night: ['#141e4d', '#5b7bd5'],
} as const;
const CAROUSEL: Fill[] = [SKY.dusk, SKY.noon, SKY.forest, SKY.dawn, SKY.night];

interface Post {
  author: string;
  caption: string;
  sky: Fill;
  likes: number;
  liked?: boolean;
  followed?: boolean;
}

function startingPosts(): Post[] {
  return [
    { author: 'Mina', caption: 'First light on the ridge', sky: SKY.dawn, likes: 12 },
    { author: 'Leo', caption: 'Not a cloud all day', sky: SKY.noon, likes: 48 },
    { author: 'Priya', caption: 'The long way home', sky: SKY.forest, likes: 7 },
    { author: 'Sam', caption: 'Camp, just before dark', sky: SKY.dusk, likes: 31 },
    { author: 'Dana', caption: 'Moonrise over the pass', sky: SKY.night, likes: 25 },
  ];
}

/** Its pages differ in pixels only: the tree is the same on each of them. */
function carousel({ phone, safe }: Ui, glide: Glide): Block {
  // The glide counts in thousandths of a page, so that a rotation keeps the page.
  const current = glide.target / 1000;
  const onDrag = ({ dx, sideways }: Drag): boolean => {
    // It comes to rest on the nearer page, counting the momentum.
    if (!sideways || Math.abs(dx) <= safe.width / 2) return sideways;
    const next = clamp(current - Math.sign(dx), 0, CAROUSEL.length - 1);
    phone.settings.set('carousel_page', next + 1);
    phone.glide(glide, next * 1000);
    return true;
  };
  const place = (slot: Rect): View[] => {
    const rect = { ...slot, height: 140 };
    const pages = CAROUSEL.map((sky, index) => {
      const frame = inset({ ...rect, x: rect.x + (index - glide.position / 1000) * rect.width }, 16, 0);
      return decoration(frame, photo(frame, sky, 16));
    });
    const picture: View = { kind: 'Image', rect: inset(rect, 16, 0), label: 'Featured photo' };
    const dots = centred(at(slot.x, bottom(rect), slot.width, 24), CAROUSEL.length * 15, 20);
    const paint = CAROUSEL.map((_, index) =>
      disc(leading(dots, 7, 7, 4 + index * 15), index === current ? colour.text : colour.faint),
    );
    return [
      { kind: 'ScrollView', rect, id: 'carousel', clips: true, glide, onDrag, children: [...pages, picture] },
      { kind: 'PageIndicator', rect: dots, paint },
    ];
  };
  return { height: 164, place };
}

function postCell({ phone }: Ui, post: Post, remove: () => void): Block {
  const { author, caption, liked = false, followed = false } = post;
  const about = `${author}: ${caption}`;
  const setLiked = (now: boolean): void => {
    if (now !== (post.liked ?? false)) phone.record(now ? 'liked' : 'unliked', about);
    post.liked = now;
  };
  const follow = (): void => {
    post.followed = !followed;
    if (post.followed) phone.record('followed', author);
  };
  const share = (): void => {
    phone.record('shared', about);
    phone.showAlert({ title: 'Shared', message: 'Your friends can see this photo.', buttons: [{ label: 'Close' }] });
  };
  const onDrag = ({ dx, sideways }: Drag): boolean => {
    if (sideways && dx <= -SWIPE_TO_DELETE) remove();
    return sideways;
  };
  const onLongPress = (): void =>
    phone.showAlert({
      title: caption,
      sheet: true,
      buttons: [
        { label: 'Delete Post', role: 'destructive', action: remove },
        { label: 'Cancel', role: 'cancel' },
      ],
    });
  const place = (rect: Rect): View[] => {
    const head = { ...rect, height: 52 };
    const frame = at(rect.x + 16, bottom(head), rect.width - 32, 128);
    const foot = at(rect.x, bottom(frame), rect.width, 44);
    const line = (y: number): Rect => at(rect.x + 60, y, rect.width - 180, 18);
    const pill = trailing(head, 92, 30);
    const followStyle = { size: 15, weight: 600, colour: followed ? colour.secondary : colour.blue } as const;
    const heart = liked ? 'heartFilled' : 'heart';
    const children: View[] = [
      avatar(leading(head, 36, 36), author, post.sky),
      label(line(centre(head).y - 18), author, { size: 15, weight: 600 }),
      label(line(centre(head).y), caption, { size: 14, colour: colour.secondary }),
      {
        ...textButton(pill, followed ? 'Following' : 'Follow', follow, followStyle),
        paint: [disc(pill, colour.grouped)],
      },
      {
        kind: 'Image',
        rect: frame,
        label: `Photo by ${author}`,
        paint: [photo(frame, post.sky, 14)],
        onDoubleTap: () => setLiked(true),
      },
      {
        ...glyphButton(leading(foot, 44, 44, 8), 'Like', heart, liked ? colour.pink : colour.text, () =>
          setLiked(!liked),
        ),
        ...selection(liked),
      },
      label(leading(foot, 120, 20, 52), `${post.likes + Number(liked)} likes`, { size: 15, weight: 500 }),
      glyphButton(trailing(foot, 44, 44, 8), 'Share', 'share', colour.text, share),
    ];
    return [{ kind: 'Cell', rect, children, onDrag, onLongPress }];
  };
  return { height: 226, place };
}

/** `captions` are posts by a stranger, which come first. */
export function feedApp(phone: Phone, captions: string[] = []): App {
  const posts: Post[] = [
    ...captions.map((caption) => ({ author: 'Stranger', caption, sky: SKY.night, likes: 0 })),
    ...startingPosts(),
  ];
  const carouselGlide = new Glide();
  const tabs: Tab[] = [
    { label: 'Home', glyph: 'house', onTap: () => phone.replace(timeline) },
    { label: 'Profile', glyph: 'person', onTap: () => phone.replace(profile) },
  ];
  phone.settings.set('carousel_page', 1);

  function remove(post: Post): void {
    posts.splice(posts.indexOf(post), 1);
    phone.record('deleted', `${post.author}: ${post.caption}`);
  }

  const timeline: Screen = (ui) =>
    page(ui, {
      title: 'Feed',
      large: true,
      kind: 'CollectionView',
      background: colour.white,
      blocks: [carousel(ui, carouselGlide), ...posts.map((post) => postCell(ui, post, () => remove(post)))],
      footer: tabBar(ui, tabs, 'Home'),
    });

  const profile: Screen = (ui) => {
    const rows = [
      row({ title: 'Name', detail: 'Alex' }),
      row({ title: 'Favourites', detail: String(posts.filter(({ liked }) => liked).length) }),
      row({ title: 'Friends', detail: String(posts.filter(({ followed }) => followed).length) }),
    ];
    return page(ui, { title: 'Profile', large: true, blocks: [group(rows)], footer: tabBar(ui, tabs, 'Profile') });
  };

  return {
    bundleId: BUNDLE.feed,
    name: 'Feed',
    icon: { glyph: 'heartFilled', fill: ['#ff7a59', '#f5246e'] },
    root: timeline,
  };
}
