import {type Direction, mostClassicTurns, type SettingsTable, type Sledsong, viewpoints} from '../core';
import {lineOf, moveNames, withDirection} from './directing';
import {messageOf} from './faults';
import {garments, leastZoom, mostZoom, type Picture, titlePlaces, titleTimes, viewNames, wordPlaces} from './picture';
import {type Project, sourceOf} from './project';
import {bundledSongs, demoSongId} from './songs';

const toggles = new Map([
    ...['on', 'true', 'yes', '1'].map(word => [word, true] as const),
    ...['off', 'false', 'no', '0'].map(word => [word, false] as const),
]);

const turnsAllowed = `a whole number from 1 to ${mostClassicTurns}`;
const turnsOf = (word: string): number | undefined =>
    Number.isInteger(+word) && +word >= 1 && +word <= mostClassicTurns ? +word : undefined;

/** A parameter of the picture: its key, what it allows, and its reader, which gives undefined for anything else. */
type Parameter = [keyof Picture, string, (word: string) => unknown];

const oneOf = (key: keyof Picture, words: readonly string[]): Parameter => [key, `one of ${words.join(', ')}`, typed => words.find(word => word === typed.replace('ö', 'o'))];
const onOrOff = (key: keyof Picture): Parameter => [key, 'on or off', word => toggles.get(word)];

const pictureParameters = new Map<string, Parameter>([
    ['view', oneOf('view', viewNames)],
    ['camera', oneOf('camera', viewpoints)],
    ['p', ['p', turnsAllowed, turnsOf]],
    ['q', ['q', turnsAllowed, turnsOf]],
    ['trail', onOrOff('trail')],
    ['auto-zoom', onOrOff('autoZoom')],
    ['strip', onOrOff('strip')],
    ['credit', onOrOff('credit')],
    ['title-place', oneOf('titlePlace', titlePlaces)],
    ['title-time', oneOf('titleTime', titleTimes)],
    ['words', oneOf('words', wordPlaces)],
    ...garments.map((name): [string, Parameter] => [name, [name, 'a colour, such as ff8800', word => /^#?([0-9a-f]{6})$/.exec(word)?.[1]]]),
    [
        'zoom',
        [
            'zoom',
            `a number from ${leastZoom} to ${mostZoom}`,
            word => (+word >= leastZoom && +word <= mostZoom ? +word : undefined),
        ],
    ],
]);

function directionsIn(core: Sledsong, line: string): Direction[] {
    // A text may hold any quotation marks, since it ends with its parameter.
    const [, head, text] = /^(\S+ text) "(.+)"$/s.exec(line) ?? [];
    const directions = core.readDirections(new TextEncoder().encode(text ? `${head} "x"` : line));
    if (directions.length === 0) throw new Error(`direct must be a time and a word, not "${line}"`);
    return directions.map(direction => ({...direction, line: undefined, ...(text && {value: text})}));
}

/** A bad value is named in `faults`, and its default stands. Parameters that are not ours are passed over. */
export function readAddress(query: string, core: Sledsong, picture: Picture): Project & {faults: string[]} {
    const {settings: table, presets} = core.settingsTable();
    const address: Project = {song: {kind: 'song', name: demoSongId}, settings: presets[0].values, directions: [], picture};

    const read = (name: string, text: string): void => {
        const word = text.trim().toLowerCase();
        const refusal = (allowed: string): Error => new Error(`${name} must be ${allowed}, not "${text}"`);
        const setting = table.find(({flag, key}) => flag === name || key.toLowerCase() === name);
        const pictureParameter = pictureParameters.get(name);
        if (setting) {
            address.settings = core.readSettings({...address.settings, [setting.key]: text});
        } else if (pictureParameter) {
            const [key, allowed, valueOf] = pictureParameter;
            if (valueOf(word) === undefined) throw refusal(allowed);
            address.picture = {...address.picture, [key]: valueOf(word)};
        } else if (name === 'theme') {
            const themes = core.themes().map(theme => theme.name);
            if (!themes.includes(word)) throw refusal(`one of ${themes.join(', ')}`);
            address.picture = {...address.picture, theme: word};
        } else if (name === 'direct') {
            for (const direction of directionsIn(core, text)) address.directions = withDirection(address.directions, direction);
        } else if (name === 'title') {
            address.title = text.trim() || undefined;
        } else if (name === 'preset') {
            address.settings = core.readSettings({preset: text});
        } else if (name === 'song') {
            if (!bundledSongs.has(word)) throw refusal(`one of ${[...bundledSongs.keys()].join(', ')}`);
            address.song = {kind: 'song', name: word};
        } else if (name === 'file') {
            if (!word) throw refusal('the name of a file');
            address.song = {kind: 'file', name: text};
        }
    };

    const faults: string[] = [];
    const parameters = [...new URLSearchParams(query)].map(([name, text]) => [name.toLowerCase(), text] as const);
    // A preset lies under the other settings, wherever it stands.
    parameters.sort(([a], [b]) => Number(b === 'preset') - Number(a === 'preset'));
    for (const [name, text] of parameters) {
        try {
            read(name, text);
        } catch (error) {
            faults.push(messageOf(error).replace(/(?<![\w"])--(?=[a-z])/g, ''));
        }
    }
    return {...address, faults};
}

/** The query, with only what differs from the defaults. */
export function writeAddress(project: Project, table: SettingsTable, usual: Picture): string {
    const {settings, directions, title, picture} = project;
    const source = sourceOf(project);
    const query = new URLSearchParams({[source.kind]: source.name});
    for (const {flag, key} of table.settings) {
        if (settings[key] !== table.presets[0].values[key]) query.set(flag, settings[key]);
    }
    for (const direction of directions) query.append('direct', lineOf(direction, moveNames(table)));
    if (title) query.set('title', title);
    if (picture.theme !== usual.theme) query.set('theme', picture.theme);
    for (const [name, [key]] of pictureParameters) {
        const value = picture[key];
        if (value !== usual[key] && typeof value !== 'object') query.set(name, value === true ? 'on' : value === false ? 'off' : String(value));
    }
    return `?${query.toString().replaceAll('%2C', ',')}`;
}
