import type {DrawList} from '../core';
import {cssColour, write} from './labels';

// As src/scene/draw_list.hpp has them.
const verb = {move: 0, line: 1, cubic: 2, close: 3};
const paints = {fill: 0, stroke: 1, text: 2, clip: 3, blend: 4, glow: 5, face: 6, backdrop: 7};
const shapeBytes = 16;
const axisBytes = 20;
const glowAt = (share: number): number => (1 - share) ** 2 * (1 + 0.6 * share);
const glowStops = [0, 0.25, 0.5, 0.75, 0.9, 1];

function glow(context: CanvasRenderingContext2D, x: number, y: number, radius: number, rgba: number): void {
    const gradient = context.createRadialGradient(x, y, 0, x, y, radius);
    const alpha = rgba % 256;
    for (const share of glowStops) gradient.addColorStop(share, cssColour(rgba - alpha + Math.round(alpha * glowAt(share))));
    context.fillStyle = gradient;
    context.fillRect(x - radius, y - radius, 2 * radius, 2 * radius);
}

function blend(context: CanvasRenderingContext2D, colour: string, axes: DataView, at: number): void {
    const [fromX, fromY, toX, toY] = [0, 4, 8, 12].map(offset => axes.getFloat32(at + offset, true));
    const gradient = context.createLinearGradient(fromX, fromY, toX, toY);
    gradient.addColorStop(0, colour);
    gradient.addColorStop(1, cssColour(axes.getUint32(at + 16)));
    context.fillStyle = gradient;
    context.fill();
}

/** It covers the traced path, which is `heightPx` high or else square. */
function fillWith(context: CanvasRenderingContext2D, image: ImageBitmap | undefined, axes: DataView, at: number, heightPx = 0): void {
    if (!image) return;
    const [x, y, edgeX, edgeY] = [0, 4, 8, 12].map(offset => axes.getFloat32(at + offset, true));
    const widthPx = 2 * Math.hypot(edgeX - x, edgeY - y);
    const scale = Math.max(widthPx / image.width, (heightPx || widthPx) / image.height);
    context.save();
    context.clip();
    context.translate(x, y);
    context.rotate(Math.atan2(edgeY - y, edgeX - x));
    context.scale(scale, scale);
    context.imageSmoothingQuality = 'medium';
    context.drawImage(image, -image.width / 2, -image.height / 2);
    context.restore();
}

/** Puts the core's picture on the whole canvas. */
export function paint(context: CanvasRenderingContext2D, list: DrawList, images: {face?: ImageBitmap; backdrop?: ImageBitmap}): void {
    const {background, shapes, verbs, coordinates: xy, axes, labels} = list;
    context.fillStyle = cssColour(background);
    context.fillRect(0, 0, context.canvas.width, context.canvas.height);
    context.lineCap = context.lineJoin = 'round';
    context.save();

    let nextVerb = 0;
    let at = 0;
    let nextLabel = 0;
    let nextAxis = 0;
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
                write(context, labels[nextLabel++], colour);
                break;
            case paints.blend:
                blend(context, colour, axes, axisBytes * nextAxis++);
                break;
            case paints.glow:
                glow(context, xy[at - 2], xy[at - 1], shapes.getFloat32(shape + 8, true), shapes.getUint32(shape + 1));
                break;
            case paints.face:
                fillWith(context, images.face, axes, axisBytes * nextAxis++);
                break;
            case paints.backdrop:
                fillWith(context, images.backdrop, axes, axisBytes * nextAxis++, context.canvas.height);
                break;
            case paints.clip:
                context.restore();
                context.save();
                if (verbCount > 0) context.clip();
        }
    }
    context.restore();
}
