import type { Ui } from '../model/phone.ts';
import { box, disc, glyph, type Shape, text } from '../picture/shapes.ts';
import { at, centre, centred, clamp, inset, leading, type Rect, trailing } from './geometry.ts';
import { cell, ROW_HEIGHT, type Row, type RowSpec } from './rows.ts';
import { colour } from './theme.ts';
import type { Drag, View } from './view.ts';

const KNOB = 28;
const WHEEL_ROW = 32;

/** A row whose control keeps its value in the phone's settings, under `id`. */
export interface ControlSpec extends RowSpec {
  id: string;
}

function knob(rect: Rect): Shape[] {
  return [disc({ ...inset(rect, -0.7), y: rect.y + 0.5 }, '#00000022'), disc(rect, colour.white)];
}

function toggle({ phone }: Ui, row: Rect, id: string): View {
  const on = phone.settings.get(id) === true;
  const rect = trailing(row, 51, 31);
  const flip = (): void => void phone.settings.set(id, !on);
  return {
    kind: 'Switch',
    rect,
    value: on ? '1' : '0',
    paint: [disc(rect, on ? colour.green : '#e9e9eb'), ...knob((on ? trailing : leading)(rect, 27, 27, 2))],
    onClick: flip,
    onTap: () => {
      if (!phone.quirks.switchIgnoresCoordinateTaps) flip();
    },
  };
}

/** The UIKit shape: a cell that holds a label and a small labelled switch. */
export function switchRow(ui: Ui, spec: ControlSpec): Row {
  const place = (rect: Rect): View[] => {
    const control: View = { ...toggle(ui, rect, spec.id), id: spec.id, label: spec.title };
    const row = cell(rect, { ...spec, id: undefined });
    return [{ ...row, value: control.value, children: [...row.children, control] }];
  };
  return { height: ROW_HEIGHT, indent: spec.icon ? 59 : 16, place };
}

/** The SwiftUI shape: the labelled switch spans the row, and only the nameless toggle inside it takes a tap. */
export function spanningSwitchRow(ui: Ui, spec: ControlSpec): Row {
  const place = (rect: Rect): View[] => {
    const control = toggle(ui, rect, spec.id);
    const row = cell(rect, spec);
    const { value, onClick } = control;
    return [
      {
        kind: 'Cell',
        rect,
        children: [{ ...row, kind: 'Switch', value, onClick, children: [...row.children, control] }],
      },
    ];
  };
  return { height: ROW_HEIGHT, indent: spec.icon ? 59 : 16, place };
}

export function sliderRow({ phone }: Ui, { id, title, icon }: ControlSpec): Row {
  const level = Number(phone.settings.get(id));
  const set = (value: number): void => void phone.settings.set(id, Math.round(clamp(value, 0, 1) * 100) / 100);
  const place = (row: Rect): View[] => {
    const rect = centred(row, row.width - 100, 34);
    const travel = rect.width - KNOB;
    const thumb = leading(rect, KNOB, KNOB, travel * level);
    const onDrag = ({ from, dx, sideways }: Drag): boolean => {
      const grabbed = sideways && Math.abs(from.x - centre(thumb).x) <= KNOB;
      if (grabbed) set(level + dx / travel);
      return grabbed;
    };
    const slider: View = {
      kind: 'Slider',
      rect,
      id,
      label: title,
      value: `${Math.round(level * 100)}%`,
      paint: [
        disc(centred(rect, rect.width, 4), colour.fill),
        disc(leading(rect, travel * level + KNOB / 2, 4, 0), colour.blue),
        ...knob(thumb),
      ],
      onDrag,
      onSetValue: (value) => set(Number(value)),
    };
    const ends = [leading(row, 16, 16, 20), trailing(row, 23, 23)];
    const paint = icon ? ends.map((end) => glyph(end, icon.glyph, colour.grey)) : [];
    return [{ kind: 'Cell', rect: row, paint, children: [slider] }];
  };
  return { height: 52, place };
}

export function stepperRow({ phone }: Ui, spec: ControlSpec, lowest: number, highest: number): Row {
  const count = Number(phone.settings.get(spec.id));
  const place = (rect: Rect): View[] => {
    const frame = trailing(rect, 94, 32);
    const half = (words: string, step: number): View => {
      const side = (step < 0 ? leading : trailing)(frame, 47, 32, 0);
      const disabled = count + step < lowest || count + step > highest;
      const paint = [glyph(centred(side, 22), step < 0 ? 'minus' : 'plus', disabled ? colour.faint : colour.text)];
      return {
        kind: 'Button',
        rect: side,
        label: words,
        disabled,
        paint,
        onTap: () => phone.settings.set(spec.id, count + step),
      };
    };
    const stepper: View = {
      kind: 'Stepper',
      rect: frame,
      id: spec.id,
      label: spec.title,
      value: String(count),
      paint: [box(frame, '#eeeeef', 8), box(centred(frame, 1, 18), colour.separator)],
      children: [half('Decrement', -1), half('Increment', 1)],
    };
    const row = cell({ ...rect, width: rect.width - 94 - 12 }, { title: spec.title, detail: String(count) });
    return [{ ...row, rect, children: [...row.children, stepper] }];
  };
  return { height: ROW_HEIGHT, place };
}

export interface WheelSpec extends ControlSpec {
  /** Shown after each option, and no part of the value that the wheel takes. */
  unit?: string;
  /** As Flutter's: an `Other` with the Adjustable trait, which follows a drag and takes neither a value nor a tap. */
  drawn?: boolean;
  /** As a date picker's wheel of days: it answers 200 to a value, and stays. */
  ignoresValue?: boolean;
}

export function pickerRow({ phone }: Ui, spec: WheelSpec, options: string[]): Row {
  const { id, title, unit = '', drawn, ignoresValue } = spec;
  const value = String(phone.settings.get(id));
  const index = options.indexOf(value);
  const onSetValue = (wanted: string | undefined): void => {
    if (wanted && options.includes(wanted)) phone.settings.set(id, wanted);
  };
  const onStep = (rows: number): void => onSetValue(options[clamp(index + rows, 0, options.length - 1)]);
  const onDrag = ({ from, dy, sideways }: Drag): boolean => {
    // Momentum carries a wheel past where the finger stopped, by an amount that a client cannot work out.
    const overshoot = drawn ? 0 : 1 + (Math.round(Math.abs(from.y * 7 + dy * 13) + index) % 3);
    if (!sideways) onStep(-Math.round(dy / WHEEL_ROW) - Math.sign(dy) * overshoot);
    return true;
  };
  const place = (row: Rect): View[] => {
    const rect = inset(row, 10, 6);
    const band = centred(rect, rect.width, WHEEL_ROW);
    const lines = [-2, -1, 0, 1, 2].map((offset) =>
      text(
        at(band.x, band.y + offset * (WHEEL_ROW - Math.abs(offset)), band.width, WHEEL_ROW),
        options[index + offset] ?? '',
        {
          size: 22 - 2 * Math.abs(offset),
          colour: [colour.text, '#9a9aa0', '#cdcdd1'][Math.abs(offset)],
          align: 'center',
        },
      ),
    );
    const look = { rect, value: value + unit, paint: [box(band, '#f0f0f2', 8), ...lines] };
    if (drawn) return [{ ...look, kind: 'Other', id, traits: 'Adjustable', onDrag }];
    const wheel: View = {
      ...look,
      kind: 'PickerWheel',
      onTap: ({ y }) => onStep(Math.round((y - centre(rect).y) / WHEEL_ROW)),
      onDrag,
      onStep,
      onSetValue: ignoresValue ? () => undefined : onSetValue,
    };
    return [{ kind: 'Cell', rect: row, children: [{ kind: 'Picker', rect, id, label: title, children: [wheel] }] }];
  };
  return { height: 172, place };
}
