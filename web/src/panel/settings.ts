import {settingsOfOneSong, type Studio} from '../model/studio';
import {box, byId, icon, make} from '../ui/dom';
import {settingControl} from './setting-control';

/** A preset is a style of riding, and leaves these as they are. */
const keptByPresets = ['take', 'riders', 'scenery', 'layout', 'opening', 'ending', ...settingsOfOneSong];

function showPresets(studio: Studio): void {
    for (const {label, values} of studio.table.presets) {
        const style = Object.entries(values).filter(([key]) => !keptByPresets.includes(key));
        const preset = make('button', {onclick: () => studio.change(Object.fromEntries(style))}, label);
        box('presets').append(preset);
        studio.draft.watch(({settings}) => {
            preset.ariaPressed = String(style.every(([key, text]) => settings[key] === text));
        });
    }
}

export function showSettings(studio: Studio): void {
    showPresets(studio);
    for (const setting of studio.table.settings) {
        const {key, prominent, help} = setting;
        const control = settingControl(setting, text => studio.change({[key]: text}));
        control.element.title = help;
        if (key === 'take') {
            control.element.classList.add('take');
            control.element.append(make('button', {onclick: () => studio.newTake()}, icon('again'), 'New take'));
        }
        box(prominent ? 'prominent' : 'folded').append(control.element);
        studio.draft.watch(({settings}) => control.show(settings[key]));
    }
    studio.draft.watch(({song}) => {
        byId('planning', HTMLFieldSetElement).disabled = !song;
        box('planned-already').hidden = Boolean(song) || !studio.ride.value;
    });
}
