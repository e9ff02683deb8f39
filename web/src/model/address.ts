import {mostClassicTurns, type SettingsTable, type SettingValues, type Sledsong} from '../core';
import {messageOf} from './faults';
import {leastZoom, mostZoom, type Picture} from './picture';
import type {Source} from './ride';
import {bundledSongs, demoSongId} from './songs';
import {viewNames} from './view';

/** What a link holds. */
export interface Address {
    source: Source;
    settings: SettingValues;
    picture: Picture;
}

const toggles = new Map([
    ...['on', 'true', 'yes', '1'].map(word => [word, true] as const),
    ...['off', 'false', 'no', '0'].map(word => [word, false] as const),
]);

const turnsAllowed = `a whole number from 1 to ${mostClassicTurns}`;
const turnsOf = (word: string): number | undefined =>
    Number.isInteger(+word) && +word >= 1 && +word <= mostClassicTurns ? +word : undefined;

/** Each parameter of the picture: its key, what it allows, and its reader, which gives undefined for anything else. */
const pictureParameters = new Map<string, [keyof Picture, string, (word: string) => unknown]>([
    ['view', ['view', `one of ${viewNames.join(', ')}`, word => viewNames.find(view => view === word.replace('ö', 'o'))]],
    ['p', ['p', turnsAllowed, turnsOf]],
    ['q', ['q', turnsAllowed, turnsOf]],
    ['trail', ['trail', 'on or off', word => toggles.get(word)]],
    ['auto-zoom', ['autoZoom', 'on or off', word => toggles.get(word)]],
    [
        'zoom',
        [
            'zoom',
            `a number from ${leastZoom} to ${mostZoom}`,
            word => (+word >= leastZoom && +word <= mostZoom ? +word : undefined),
        ],
    ],
]);

/** A bad value is named in `faults`, and its default stands. Parameters that are not ours are passed over. */
export function readAddress(query: string, core: Sledsong, picture: Picture): Address & {faults: string[]} {
    const {settings: table, presets} = core.settingsTable();
    const address: Address = {source: {kind: 'song', name: demoSongId}, settings: presets[0].values, picture};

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
        } else if (name === 'preset') {
            address.settings = core.readSettings({preset: text});
        } else if (name === 'song') {
            if (!bundledSongs.has(word)) throw refusal(`one of ${[...bundledSongs.keys()].join(', ')}`);
            address.source = {kind: 'song', name: word};
        } else if (name === 'file') {
            if (!word) throw refusal('the name of a file');
            address.source = {kind: 'file', name: text};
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
export function writeAddress({source, settings, picture}: Address, table: SettingsTable, usual: Picture): string {
    const query = new URLSearchParams({[source.kind]: source.name});
    for (const {flag, key} of table.settings) {
        if (settings[key] !== table.presets[0].values[key]) query.set(flag, settings[key]);
    }
    if (picture.theme !== usual.theme) query.set('theme', picture.theme);
    for (const [name, [key]] of pictureParameters) {
        const value = picture[key];
        if (value !== usual[key]) query.set(name, value === true ? 'on' : value === false ? 'off' : String(value));
    }
    return `?${query.toString().replaceAll('%2C', ',')}`;
}
