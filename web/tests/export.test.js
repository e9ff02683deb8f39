// Exporting a video from the built page.
import {readFileSync} from 'node:fs';
import {basename} from 'node:path';
import {expect, test} from 'vitest';

import {projectFile, succeed} from '../../tests/support/program.js';
import {assertNear, ffmpeg, levelsOf, onsetSeconds, probe} from '../../tests/support/video.js';
import {nativeTrack, useSite} from './support/site.js';

const {arrive, arriveAtRide, openWith} = useSite();

test('a double click exports a tall video that ffprobe reads, with the music in its place', async () => {
    const visitor = await arriveAtRide('?song=can-can&to=6');
    await visitor.choose('Tall');
    const {sledsong} = await visitor.track();
    const {width, height} = await visitor.tab.getByRole('img', {name: 'The ride'}).boundingBox();
    assertNear(width / height, 9 / 16, 0.01);
    await visitor.press('Export video');
    for (const name of ['720p', 'Next 5 s']) await visitor.choose(name);
    const start = await visitor.tab.getByRole('button', {name: 'Export MP4'}).boundingBox();
    // Where Cancel comes up.
    await visitor.tab.mouse.dblclick(start.x + start.width - 30, start.y + 20, {delay: 40});
    const path = await visitor.download();

    expect(basename(path)).toBe('can-can-tall.mp4');
    expect(probe(path)).toMatchObject({
        video: {codec_name: 'h264', width: 720, height: 1280, nb_frames: '200'},
        audio: {codec_name: 'aac', channels: 2},
    });
    const {firstOnset} = JSON.parse(succeed(['info', projectFile('songs/can-can.mid'), '--json']));
    const firstNoteSeconds = sledsong.musicStart + firstOnset;
    assertNear(onsetSeconds(levelsOf(path), 0, firstNoteSeconds + 0.1), firstNoteSeconds, 0.015);
    const secondApart = ['-vf', 'fps=1,scale=45:80', '-f', 'framemd5', '-'];
    expect(new Set(String(ffmpeg('-i', path, '-an', ...secondApart)).match(/[0-9a-f]{32}/g)).size).toBe(5);
});

test('a track without its song warns that the video will be silent', async () => {
    const visitor = await openWith({'a.track.json': readFileSync(nativeTrack('can-can', '--to', '3'))});
    await visitor.press('Export video');
    await visitor.tab.getByText('This video will be silent').waitFor();
});

test('a 3D export fails when its graphics are lost', async () => {
    const keepContexts = () => {
        const {getContext} = HTMLCanvasElement.prototype;
        HTMLCanvasElement.prototype.getContext = function (kind, options) {
            const context = getContext.call(this, kind, options);
            if (kind === 'webgl2') window.lastContext = context;
            return context;
        };
    };
    const visitor = await arrive('?to=3&view=mobius', {prepare: tab => tab.addInitScript(keepContexts), viewport: {width: 400, height: 640}});
    await visitor.press('Export video');
    await visitor.choose('720p');
    await visitor.tab.evaluate(() => window.lastContext.getExtension('WEBGL_lose_context').loseContext());
    await visitor.press('Export MP4');
    await visitor.tab.getByText('The export failed: the browser took away its 3D graphics').waitFor();
    expect(await visitor.tab.evaluate(() => window.downloads)).toEqual([]);
});

test('a browser without WebCodecs is told so', async () => {
    const visitor = await arrive('?to=3', {prepare: tab => tab.addInitScript(() => delete window.VideoEncoder)});
    await visitor.press('Export video');
    await visitor.tab.getByText('cannot encode video').waitFor();
    expect(await visitor.tab.getByRole('button', {name: 'Export MP4'}).isDisabled()).toBe(true);
});
