const scores = import.meta.glob<string>('../../../songs/*.abc', {query: '?raw', import: 'default', eager: true});

export const demoSongId = 'mountain-king';

/** The bundled songs' titles, by id. */
export const bundledSongs: ReadonlyMap<string, string> = new Map(
    Object.entries(scores).map(([path, score]) => {
        const id = path.slice(path.lastIndexOf('/') + 1, -'.abc'.length);
        return [id, /^T:(.+)$/m.exec(score)?.[1] ?? id];
    }),
);
