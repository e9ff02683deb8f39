import {
    AudioSampleSource,
    BufferTarget,
    canEncodeAudio,
    CanvasSource,
    getFirstEncodableVideoCodec,
    Mp4OutputFormat,
    Output,
    QUALITY_HIGH,
} from 'mediabunny';
import type {Watch} from '../workers';
import type {VideoRequest} from './request';
import {addSound, fadeEnds, mostMinutes, soundOf, soundShape} from './sound';

const sound = {...soundShape, bitrate: 192_000};

/** Lets the page handle input and paint. A timer would do too, but a hidden tab's timers are slowed to one a second. */
function giveWay(): Promise<unknown> {
    const {port1, port2} = new MessageChannel();
    return new Promise(resolve => {
        port1.onmessage = resolve;
        port2.postMessage(null);
    }).finally(() => port1.close());
}

async function pictureSource(canvas: HTMLCanvasElement): Promise<CanvasSource> {
    const {width, height} = canvas;
    const codec = await getFirstEncodableVideoCodec(['avc', 'vp9', 'av1'], {width, height, bitrate: QUALITY_HIGH});
    if (!codec) throw new Error(`this browser cannot encode video of ${width} × ${height}`);
    return new CanvasSource(canvas, {codec, bitrate: QUALITY_HIGH});
}

async function soundSource(): Promise<AudioSampleSource> {
    if (!(await canEncodeAudio('aac', sound))) (await import('@mediabunny/aac-encoder')).registerAacEncoder();
    return new AudioSampleSource({codec: 'aac', bitrate: sound.bitrate});
}

export async function encodeVideo(request: VideoRequest): Promise<Blob> {
    const {width, height, fps, fromSeconds, toSeconds, drawFrame, song, onProgress, signal} = request;
    const frameCount = Math.round((toSeconds - fromSeconds) * fps);
    if (!(frameCount > 0)) throw new Error('the video would have no frames');
    if (frameCount > mostMinutes * 60 * fps) {
        throw new Error(`the page exports at most ${mostMinutes} minutes; drag the clip's ends closer, or use sledsong render`);
    }

    const canvas = Object.assign(document.createElement('canvas'), {width, height});
    const context = canvas.getContext('2d', {alpha: false})!;
    const output = new Output({format: new Mp4OutputFormat({fastStart: 'in-memory'}), target: new BufferTarget()});
    const pictures = await pictureSource(canvas);
    output.addVideoTrack(pictures, {frameRate: fps});
    const sounds = song && (await soundSource());
    if (sounds) output.addAudioTrack(sounds);

    const soundShare = song ? 0.15 : 0;
    const watch: Watch = {signal, onProgress: share => onProgress?.(share * soundShare)};
    const chunks = song ? await soundOf(song, fromSeconds, fromSeconds + frameCount / fps, watch) : [];
    fadeEnds(chunks, frameCount / fps, request.fades ?? false);

    await output.start();
    try {
        for (let frame = 0, second = 0; frame < frameCount; ++frame) {
            signal?.throwIfAborted();
            await drawFrame(context, fromSeconds + frame / fps);
            await pictures.add(frame / fps, 1 / fps);
            while (sounds && chunks.length > 0 && second < (frame + 1) / fps) {
                await addSound(sounds, chunks.shift()!, second++);
            }
            onProgress?.(soundShare + ((1 - soundShare) * (frame + 1)) / frameCount);
            await giveWay();
        }
    } catch (error) {
        await output.cancel();
        throw error;
    }
    await output.finalize();
    signal?.throwIfAborted();
    return new Blob([output.target.buffer!], {type: 'video/mp4'});
}
