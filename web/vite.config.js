import {resolve} from 'node:path';
import {fileURLToPath} from 'node:url';
import {viteStaticCopy} from 'vite-plugin-static-copy';
import {defineConfig} from 'vitest/config';

const project = fileURLToPath(new URL('..', import.meta.url));
const inProject = path => resolve(project, path);

/** Every library whose code is in the site. */
const libraries = ['spessasynth_core', 'stb-vorbis', 'mediabunny', '@mediabunny/aac-encoder', 'three'];

const fonts = ['comic-neue', 'dancing-script', 'kaushan-script', 'quicksand'].map(name => `@fontsource/${name}`);

const licence = (path, name) => ({src: inProject(path), dest: 'licences', rename: `${name}.txt`});

const copies = [
    {src: inProject('build/wasm/sledsong.wasm'), dest: '.'},
    {src: inProject('songs/*.mid'), dest: 'songs'},
    {src: '/usr/share/sounds/sf2/TimGM6mb.sf2', dest: '.'},
    licence('/usr/share/doc/timgm6mb-soundfont/copyright', 'TimGM6mb'),
    licence('/usr/share/common-licenses/GPL-2', 'GPL-2'),
    licence('/usr/share/doc/libkissfft-dev/copyright', 'kissfft'),
    licence('src/scenery/hershey/NOTICE', 'hershey-fonts'),
    licence('LICENSE', 'sledsong'),
    ...[...libraries, ...fonts].map(name => licence(`node_modules/${name}/LICENSE`, name.replace('@', '').replace('/', '-'))),
];

export default defineConfig(({mode}) => ({
    base: './',
    cacheDir: inProject('build/vite'),
    plugins: mode === 'test' ? [] : [viteStaticCopy({targets: copies})],
    // By number, since a bare system may not know the name localhost.
    server: {host: '127.0.0.1', fs: {allow: [project]}},
    // Vite would find these only once they are asked for, and then reload the page.
    optimizeDeps: {include: libraries},
    worker: {format: 'es'},
    build: {
        outDir: inProject('build/web'),
        emptyOutDir: true,
        target: 'es2022',
        // The AAC encoder is 1 MB, and is loaded only for an export.
        chunkSizeWarningLimit: 1200,
    },
    // One browser at a time: each keeps two cores busy.
    test: {
        fileParallelism: false,
        testTimeout: 120_000,
        hookTimeout: 120_000,
        expect: {poll: {timeout: 30_000}},
        env: {SLEDSONG_PROGRAM: inProject('build/release/sledsong')},
    },
}));
