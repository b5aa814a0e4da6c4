import type { Alert, AlertButton } from '../model/app.ts';
import type { Ui } from '../model/phone.ts';
import { box, type TextStyle, text } from '../picture/shapes.ts';
import { hairline, paragraph, paragraphHeight } from './elements.ts';
import { at, bottom, centre, centred, type Rect } from './geometry.ts';
import { colour } from './theme.ts';
import type { View } from './view.ts';

const PANEL = '#f2f2f2';
const TITLE: TextStyle = { weight: 600, align: 'center' };
const MESSAGE: TextStyle = { size: 13, align: 'center' };

function buttonView({ phone }: Ui, button: AlertButton, rect: Rect, size: number): View {
  const style: TextStyle = {
    size,
    weight: button.role === 'cancel' ? 600 : 400,
    colour: button.role === 'destructive' ? colour.red : colour.blue,
    align: 'center',
  };
  const paint = [text(rect, button.label, style)];
  return { kind: 'Button', rect, label: button.label, paint, onTap: () => phone.answerAlert(button) };
}

function dialog(ui: Ui, { title, message, buttons }: Alert): View {
  const textWidth = 238;
  const titleHeight = paragraphHeight(title, textWidth, TITLE);
  const messageHeight = message ? paragraphHeight(message, textWidth, MESSAGE) + 4 : 0;
  const sideBySide = buttons.length === 2;
  const headHeight = titleHeight + messageHeight + 38;
  const rect = centred(ui.window, 270, headHeight + 44 * (sideBySide ? 1 : buttons.length));
  const top = rect.y + headHeight;
  const slot = (index: number): Rect =>
    sideBySide ? at(rect.x + index * 135, top, 135, 44) : at(rect.x, top + index * 44, 270, 44);
  const words = [paragraph(at(rect.x + 16, rect.y + 19, textWidth, titleHeight), title, TITLE)];
  if (message)
    words.push(paragraph(at(rect.x + 16, rect.y + 23 + titleHeight, textWidth, messageHeight - 4), message, MESSAGE));
  const paint = [box(rect, PANEL, 14), ...buttons.map((_, index) => hairline(rect.x, slot(index).y, rect.width))];
  if (sideBySide) paint.push(box(at(centre(rect).x, top, 0.67, 44), colour.separator));
  const children = [...words, ...buttons.map((button, index) => buttonView(ui, button, slot(index), 17))];
  return { kind: 'Alert', rect, label: title, paint, children };
}

function actionSheet(ui: Ui, { title, buttons }: Alert): View {
  const rowHeight = 56;
  const choices = buttons.filter(({ role }) => role !== 'cancel');
  const cancel = buttons.find(({ role }) => role === 'cancel');
  const listHeight = 44 + choices.length * rowHeight;
  const height = listHeight + (cancel ? rowHeight + 8 : 0);
  const rect = { ...centred(ui.window, 374, height), y: bottom(ui.safe) - height };
  const slot = (y: number): Rect => at(rect.x, y, rect.width, rowHeight);
  const choiceViews = choices.map((button, index) => buttonView(ui, button, slot(rect.y + 44 + index * rowHeight), 20));
  const paint = [
    box({ ...rect, height: listHeight }, PANEL, 14),
    ...choiceViews.map((view) => hairline(rect.x, view.rect.y, rect.width)),
  ];
  const heading = paragraph(at(rect.x + 16, rect.y + 14, rect.width - 32, 16), title, {
    ...MESSAGE,
    weight: 600,
    colour: colour.secondary,
  });
  const children = [heading, ...choiceViews];
  if (cancel) {
    paint.push(box(slot(bottom(rect) - rowHeight), colour.white, 14));
    children.push(buttonView(ui, cancel, slot(bottom(rect) - rowHeight), 20));
  }
  return { kind: 'Sheet', rect, label: title, blocks: 'touches', paint, children };
}

/** The system's popover. A touch beside it closes it. */
export function popover(ui: Ui, rect: Rect, children: View[], close: () => void): View {
  const region: View = {
    kind: 'Other',
    rect: ui.window,
    id: 'PopoverDismissRegion',
    label: 'dismiss popup',
    onTap: close,
  };
  const content: View = { kind: 'Other', rect, children };
  return {
    kind: 'Other',
    rect: ui.window,
    blocks: 'view',
    children: [
      region,
      { kind: 'Popover', rect, remote: true, blocks: 'touches', paint: [box(rect, PANEL, 14)], children: [content] },
    ],
  };
}

export function alertView(ui: Ui, alert: Alert): View {
  const close = (): void => ui.phone.answerAlert(undefined);
  if (alert.popover) {
    const sheet = actionSheet(ui, { ...alert, buttons: shownButtons(alert) });
    return popover(ui, sheet.rect, [sheet], close);
  }
  return {
    kind: 'Other',
    rect: ui.window,
    blocks: 'view',
    paint: [box(ui.window, '#00000040')],
    children: [alert.sheet ? actionSheet(ui, alert) : dialog(ui, alert)],
    onTap: alert.sheet ? close : undefined,
  };
}

export function shownButtons({ buttons, popover: isPopover }: Alert): AlertButton[] {
  return buttons.filter(({ role }) => !isPopover || role !== 'cancel');
}
