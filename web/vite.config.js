import {existsSync} from 'node:fs';
import {homedir} from 'node:os';
import {delimiter, join, resolve} from 'node:path';
import process from 'node:process';
import {fileURLToPath} from 'node:url';
import {normalizePath} from 'vite';
import {VitePWA} from 'vite-plugin-pwa';
import {viteStaticCopy} from 'vite-plugin-static-copy';
import {defineConfig} from 'vitest/config';

const project = fileURLToPath(new URL('..', import.meta.url));
const inProject = path => resolve(project, path);

/** Every library whose code is in the site. */
const libraries = ['spessasynth_core', 'stb-vorbis', 'mediabunny', '@mediabunny/aac-encoder', 'comlink', 'idb-keyval'];

const fonts = ['comic-neue', 'dancing-script', 'kaushan-script', 'quicksand'].map(name => `@fontsource/${name}`);

const licence = (path, name) => ({src: inProject(path), dest: 'licences', rename: `${name}.txt`});

/** It is looked for where the program looks for its own. */
function soundFont() {
    const {XDG_DATA_HOME, XDG_DATA_DIRS} = process.env;
    const folders = [XDG_DATA_HOME || join(homedir(), '.local/share'), ...(XDG_DATA_DIRS?.split(delimiter) ?? ['/usr/local/share', '/usr/share'])];
    const paths = folders.flatMap(folder => ['soundfonts', 'sounds/sf2'].map(place => join(folder, place, 'TimGM6mb.sf2')));
    const found = paths.find(path => existsSync(path));
    if (!found) throw new Error(`the page needs its SoundFont, as one of ${paths.join(', ')}`);
    return normalizePath(found);
}

const copies = () => [
    {src: inProject('build/wasm/sledsong.wasm'), dest: '.'},
    {src: inProject('songs/*.mid'), dest: 'songs'},
    {src: soundFont(), dest: '.'},
    {src: inProject('web/licences/*.txt'), dest: 'licences'},
    licence('src/scenery/hershey/NOTICE', 'hershey-fonts'),
    licence('LICENSE', 'sledsong'),
    ...[...libraries, ...fonts, 'workbox-core'].map(name => licence(`node_modules/${name}/LICEN[CS]E`, name.replace('@', '').replace('/', '-'))),
];

/** A service worker that holds the whole site. A new version takes over once the old one's tabs are closed. */
const offline = VitePWA({
    injectRegister: false,
    manifestFilename: 'manifest.json',
    manifest: {
        name: 'Sledsong',
        short_name: 'Sledsong',
        description: 'Drop a song, and watch a Line Rider track land on its notes.',
        theme_color: '#070a1a',
        background_color: '#070a1a',
        icons: [{src: 'icon.svg', sizes: 'any', type: 'image/svg+xml'}],
    },
    includeManifestIcons: false,
    workbox: {
        globPatterns: ['**/*.{html,js,css,wasm,sf2,mid,svg,png,jpg,woff2}'],
        maximumFileSizeToCacheInBytes: 16 * 2 ** 20,
        ignoreURLParametersMatching: [/./],
        navigateFallback: null,
        clientsClaim: true,
        inlineWorkboxRuntime: true,
        sourcemap: false,
    },
});

export default defineConfig(({mode}) => ({
    base: './',
    cacheDir: inProject('build/vite'),
    plugins: mode === 'test' ? [] : [viteStaticCopy({targets: copies()}), offline],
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
