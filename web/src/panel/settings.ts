import {isFinished, settingsOfOneSong} from '../model/project';
import type {Studio} from '../model/studio';
import {segments, textBox} from '../ui/controls';
import {box, button, byId, make} from '../ui/dom';
import type {Shortcut} from '../ui/keys';
import {settingControl} from './setting-control';

/** A preset is a style of riding, and leaves these as they are. */
const keptByPresets = ['take', 'riders', 'scenery', 'layout', 'opening', 'ending', ...settingsOfOneSong];

function showPresets(studio: Studio): void {
    for (const {label, values} of studio.table.presets) {
        const style = Object.entries(values).filter(([key]) => !keptByPresets.includes(key));
        const preset = make('button', {onclick: () => studio.changeSettings(Object.fromEntries(style))}, label);
        box('presets').append(preset);
        studio.project.watch(({settings}) => {
            preset.ariaPressed = String(style.every(([key, text]) => settings[key] === text));
        });
    }
}

/** Sets up the controls of the ride, and gives their keys. */
export function showSettings(studio: Studio): Shortcut[] {
    showPresets(studio);
    const shape = segments('Shape', [['wide', 'Wide'], ['tall', 'Tall']], layout => studio.changeSettings({layout}));
    const title = textBox('Title', 'The song’s own', text => studio.change({title: text.trim() || undefined}));
    box('shape').append(shape.element);
    box('title').append(title.element);

    const others = studio.table.settings.filter(({key}) => key !== 'layout').sort((a, b) => Number(b.prominent) - Number(a.prominent));
    for (const setting of others) {
        const {key, kind, help} = setting;
        const isSlider = kind === 'number' || kind === 'wholeNumber';
        const control = settingControl(setting, text => studio.changeSettings({[key]: text}, isSlider ? key : ''));
        control.element.title = help;
        box('numbers').append(control.element);
        studio.project.watch(({settings}) => control.show(settings[key]));
    }
    studio.project.watch(project => {
        shape.show(project.settings.layout);
        title.show(project.title ?? '');
        box('player').dataset.shape = project.settings.layout;
        for (const id of ['planning', 'planner']) byId(id, HTMLFieldSetElement).disabled = isFinished(project);
        box('planned-already').hidden = !isFinished(project);
    });

    const act = (button('new-take').onclick = () => void (isFinished(studio.project.value) || studio.newTake()));
    return [{keys: ['n'], does: 'New take', act}];
}
