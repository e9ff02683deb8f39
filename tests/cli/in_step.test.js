// Tracks that have been through other programs, filmed with their music.
import assert from 'node:assert/strict';
import {copyFileSync, readFileSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {test} from 'node:test';

import {releasedFile, releasedJson, song} from '../released/promises.js';
import {faultFile, projectFile, run, scratchFolder, succeed} from '../support/program.js';
import {assertNear, levelsOf, onsetSeconds} from '../support/video.js';

/** When the sound starts in its first three seconds, and what was said. */
function film(cwd, ...args) {
    const {status, stdout, stderr} = run(['render', ...args, '-o', 'a.mp4', '--size', '16x16', '--fps', '1', '--to', '3'], {cwd});
    assert.equal(status, 0, stderr);
    return {seconds: onsetSeconds(levelsOf(join(cwd, 'a.mp4'))), stdout, stderr};
}

test('a .trk file that states no start has its first note on its first landing', t => {
    const {seconds, stdout, stderr} = film(scratchFolder(t), releasedFile('plain.trk'), '--song', song);
    assertNear(seconds, 1.75, 0.015);
    assert.match(stdout, /^The music starts 1.750 s into the ride; 6 of \d+ hits are on notes/);
    assert.equal(stderr, '');
});

test('so has a track that linerider.com saved, with its description or without', t => {
    const cwd = scratchFolder(t);
    const track = JSON.parse(readFileSync(faultFile('saved-by-linerider-com.track.json'), 'utf8'));
    for (const description of [track.description, '']) {
        writeFileSync(join(cwd, 'a.json'), JSON.stringify({...track, description}));
        const {stdout, stderr} = run(['render', 'a.json', '--song', projectFile('songs/mountain-king.mid'), '-o', 'a.svg'], {cwd});
        assertNear(Number(/music starts (\S+) s/.exec(stdout)[1]), 1.749, 0.002);
        assert.equal(stderr, '');
    }
    const {stderr} = run(['render', 'a.json', '--song', projectFile('songs/fur-elise.mid'), '-o', 'a.svg'], {cwd});
    assert.match(stderr, /fur-elise.mid: warning: the ride does not match/);
});

test('without its block, a track lights up as it did', t => {
    const cwd = scratchFolder(t);
    writeFileSync(join(cwd, 'bare.json'), JSON.stringify({...releasedJson('plain.track.json'), sledsong: undefined}));
    const pictureOf = (...args) => {
        succeed(['render', ...args, '-o', 'a.png', '--at', '1.8', '--size', '160x90', '--theme', 'paper', '--no-title'], {cwd});
        return readFileSync(join(cwd, 'a.png'));
    };
    const lit = pictureOf(releasedFile('plain.track.json'), '--song', song);
    assert.ok(pictureOf('bare.json', '--song', song).equals(lit));
    assert.ok(!pictureOf('bare.json').equals(lit));
});

test("a bundle's tracks are in step with its audio, whatever that is called, and with the song", t => {
    const cwd = scratchFolder(t);
    const {musicStart} = JSON.parse(succeed(['plan', song, '--bundle', '.', '--json', '--from', '1.5', '--beam', '1'], {cwd}));
    copyFileSync(join(cwd, 'tune.ogg'), join(cwd, 'renamed.ogg'));
    for (const args of [
        ['tune.track.json', '--audio', 'tune.ogg'],
        ['tune.track.json', '--song', 'renamed.ogg'],
        ['tune.trk', '--audio', 'tune.ogg'],
    ]) {
        assertNear(film(cwd, ...args).seconds, musicStart + 1.5, 0.015);
    }
    // A .trk file knows nothing of the excerpt, so the song plays from its own start.
    assertNear(film(cwd, 'tune.trk', '--song', song).seconds, Math.max(musicStart, 0), 0.015);
});

test("a .trk file's own offset is used", t => {
    const cwd = scratchFolder(t);
    const track = JSON.parse(readFileSync(faultFile('song-offset.track.json'), 'utf8'));
    writeFileSync(join(cwd, 'a.json'), JSON.stringify({...track, duration: 160}));
    succeed(['convert', 'a.json', '-o', 'a.trk'], {cwd});
    assertNear(film(cwd, 'a.trk', '--audio', faultFile('01-track.mp3')).seconds, 2.55, 0.02);
});

test('--audio-offset moves a --song, and is obeyed though the ride disagrees', t => {
    const cwd = scratchFolder(t);
    for (const [name, seconds] of [['plain.trk', 0.6], ['plain.track.json', 2.35]]) {
        const filmed = film(cwd, releasedFile(name), '--song', song, '--audio-offset=-0.6');
        assertNear(filmed.seconds, seconds, 0.015);
        assert.match(filmed.stderr, /is --audio-offset right/);
    }
});
