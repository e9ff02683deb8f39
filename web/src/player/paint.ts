import type {DrawList, Label} from '../core';

// As src/scene/draw_list.hpp numbers them.
const verb = {move: 0, line: 1, cubic: 2, close: 3};
const paints = {fill: 0, stroke: 1, text: 2, clip: 3};
const shapeBytes = 16;

/** A label shrinks to this share of its size before it is cut short. */
const leastTextScale = 0.5;
const mostLetters = 200;

const cssColour = (rgba: number): string => `#${rgba.toString(16).padStart(8, '0')}`;

function write(context: CanvasRenderingContext2D, label: Label): void {
    const weight = label.bold ? 'bold' : 'normal';
    const setSize = (px: number): string => (context.font = `${weight} ${px}px system-ui, sans-serif`);
    const widthOf = (text: string): number => context.measureText(text).width;
    const letters = [...label.text].slice(0, mostLetters);
    let text = letters.join('');
    setSize(label.sizePx);
    if (label.mostWidthPx > 0 && widthOf(text) > label.mostWidthPx) {
        setSize(label.sizePx * Math.max((0.99 * label.mostWidthPx) / widthOf(text), leastTextScale));
        while (widthOf(text) > label.mostWidthPx && letters.pop()) text = `${letters.join('')}…`;
    }
    context.textAlign = label.align;
    context.fillText(text, label.x, label.baselineY);
}

/** Puts the core's picture on the whole canvas. */
export function paint(context: CanvasRenderingContext2D, list: DrawList): void {
    const {background, shapes, verbs, coordinates: xy, labels} = list;
    context.fillStyle = cssColour(background);
    context.fillRect(0, 0, context.canvas.width, context.canvas.height);
    context.lineCap = context.lineJoin = 'round';
    context.save();

    let nextVerb = 0;
    let at = 0;
    let nextLabel = 0;
    for (let shape = 0; shape < shapes.byteLength; shape += shapeBytes) {
        const verbCount = shapes.getUint32(shape + 12, true);
        context.beginPath();
        for (const end = nextVerb + verbCount; nextVerb < end; nextVerb++) {
            const step = verbs[nextVerb];
            if (step === verb.move) context.moveTo(xy[at++], xy[at++]);
            else if (step === verb.line) context.lineTo(xy[at++], xy[at++]);
            else if (step === verb.close) context.closePath();
            else context.bezierCurveTo(xy[at++], xy[at++], xy[at++], xy[at++], xy[at++], xy[at++]);
        }

        const colour = cssColour(shapes.getUint32(shape + 1));
        switch (shapes.getUint8(shape)) {
            case paints.fill:
                context.fillStyle = colour;
                context.fill();
                break;
            case paints.stroke:
                context.strokeStyle = colour;
                context.lineWidth = shapes.getFloat32(shape + 8, true);
                context.stroke();
                break;
            case paints.text:
                context.fillStyle = colour;
                write(context, labels[nextLabel++]);
                break;
            case paints.clip:
                context.restore();
                context.save();
                if (verbCount > 0) context.clip();
        }
    }
    context.restore();
}
