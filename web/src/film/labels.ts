import type {Label} from '../core';

/** A label shrinks to this share of its size before it is cut short. */
const leastTextScale = 0.5;
const mostLetters = 200;
/** As src/scene/draw_list.hpp has it. */
const casingShare = 0.07;
/** Text is set at one size and then scaled, since finding a font for each new size is slow. */
const settingSize = 64;
const rightToLeft = /^\P{L}*[\p{Script=Arabic}\p{Script=Hebrew}\p{Script=Syriac}\p{Script=Thaana}]/u;

export const cssColour = (rgba: number): string => `#${rgba.toString(16).padStart(8, '0')}`;

export function write(context: CanvasRenderingContext2D, label: Label, colour: string): void {
    const widthOf = (text: string): number => context.measureText(text).width;
    const letters = [...label.text].slice(0, mostLetters);
    let text = letters.join('');
    context.save();
    context.font = `${label.bold ? 'bold' : ''} ${settingSize}px ${JSON.stringify(label.font)}, ${label.serif ? 'serif' : 'sans-serif'}`;
    context.direction = rightToLeft.test(text) ? 'rtl' : 'ltr';
    context.textAlign = 'left';
    const full = label.sizePx / settingSize;
    const scale = label.mostWidthPx > 0 ? Math.min(full, Math.max(label.mostWidthPx / widthOf(text), leastTextScale * full)) : full;
    while (label.mostWidthPx > 0 && scale * widthOf(text) > label.mostWidthPx + 1 && letters.pop()) text = `${letters.join('')}…`;

    const width = widthOf(text);
    context.translate(label.x, label.baselineY);
    context.rotate(label.angle);
    context.scale(scale, scale);
    context.translate(-width * {left: 0, center: 0.5, right: 1}[label.align], 0);
    context.strokeStyle = cssColour(label.casing);
    context.lineWidth = 2 * casingShare * settingSize;
    context.strokeText(text, 0, 0);

    const fillBetween = (from: number, to: number, style: string): void => {
        context.save();
        context.beginPath();
        context.rect(context.direction === 'rtl' ? width - to : from, -2 * settingSize, to - from, 4 * settingSize);
        context.clip();
        context.fillStyle = style;
        context.fillText(text, 0, 0);
        context.restore();
    };
    const edge = label.litText === '' ? -settingSize : label.litText === label.text ? width + settingSize : widthOf(label.litText);
    if (label.litText !== '') fillBetween(-settingSize, edge, cssColour(label.lit));
    if (label.litText !== label.text) fillBetween(edge, width + settingSize, colour);
    context.restore();
}
