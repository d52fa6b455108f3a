import type { ReactNode } from "react";
import type { Action } from "../../rules/action-schema.js";
import { attributeName } from "../../text/names.js";
import { shiftText, signed, type Words } from "../../text/words.js";
import { useText } from "../i18n/text.js";
import { ToggleChip } from "../ui/chip.js";
import { NumberStepper } from "../ui/number-stepper.js";
import { Segmented } from "../ui/segmented.js";
import { Select } from "../ui/select.js";
import { Switch } from "../ui/switch.js";
import { listed, named } from "./choices.js";
import { actionIn, actionsFor, type FormProps } from "./form.js";
import { TEXT } from "./lab-text.js";

export type FieldsProps = FormProps & { readonly words: Words };

const LEVELS = [1, 2, 3, 4, 5, 6, 7].map((id) => ({ id, label: id }));
const USUAL_FACE = 35;

export function LevelField({ form, change }: FormProps): ReactNode {
  const label = useText(TEXT).level;
  return <Segmented label={label} options={LEVELS} value={form.level} onChange={(level) => change({ level })} />;
}

export function ActionField({ words, topic, form, change }: FieldsProps): ReactNode {
  const { rules } = words.book;
  return (
    <Select
      label={useText(TEXT).action}
      options={listed(words, actionsFor(rules, topic))}
      value={actionIn(rules, topic, form).form.action}
      onChange={(action) => change({ action, primary: "", secondary: "", modifiers: [] })}
    />
  );
}

function FinerFields({ words, topic, form, change, action }: FieldsProps & { readonly action: Action }): ReactNode {
  const text = useText(TEXT);
  const attributes = (offers: Action["primary"]) => offers.map(({ id }) => ({ id, label: attributeName(words, id) }));
  const toggle = (id: string, on: boolean): void =>
    change({ modifiers: on ? [...form.modifiers, id] : form.modifiers.filter((other) => other !== id) });
  const picks = [form.primary, form.secondary, form.mastery, form.adjust, ...form.modifiers].filter(Boolean).length;
  return (
    <details className="lab-fold">
      <summary>
        {text.more}
        {picks > 0 && ` · ${picks}`}
      </summary>
      <div className="stack">
        <div className="lab-pair">
          {topic !== "pairs" && action.primary.length > 0 && (
            <Select
              label={text.primary}
              options={[{ id: "", label: text.usual }, ...attributes(action.primary)]}
              value={form.primary}
              onChange={(primary) => change({ primary })}
            />
          )}
          {topic !== "pairs" && action.secondary.length > 0 && (
            <Select
              label={text.secondary}
              options={[{ id: "", label: text.none }, ...attributes(action.secondary)]}
              value={form.secondary}
              onChange={(secondary) => change({ secondary })}
            />
          )}
        </div>
        <div className="lab-pair">
          <NumberStepper
            label={text.mastery}
            min={0}
            max={words.book.rules.core.maxMastery}
            value={form.mastery}
            onChange={(mastery) => change({ mastery })}
          />
          <NumberStepper
            label={text.adjust}
            min={-10}
            max={10}
            value={form.adjust}
            onChange={(adjust) => change({ adjust })}
          />
        </div>
        {action.groups.map((group) => (
          <fieldset key={group.id} className="lab-modifiers">
            <legend className="eyebrow">{words.say(group.name)}</legend>
            {group.modifiers.map(({ id, label, value }) => (
              <ToggleChip key={id} isSelected={form.modifiers.includes(id)} onChange={(on) => toggle(id, on)}>
                <span className="grow">{words.say(label)}</span>{" "}
                <span className="lab-shift">
                  <b>{signed(value)}</b> <small>{shiftText(words, value)}</small>
                </span>
              </ToggleChip>
            ))}
          </fieldset>
        ))}
      </div>
    </details>
  );
}

/** The terms of a question about one check. */
export function CheckFields(props: FieldsProps): ReactNode {
  const text = useText(TEXT);
  const { words, topic, table } = props;
  const { rules } = words.book;
  const { action, form } = actionIn(rules, topic, props.form);
  const change: FormProps["change"] = (changes) => props.change({ ...form, ...changes });
  if (!action) return null;
  const targets = table?.targets.filter((name) => name !== form.actor) ?? [];
  const measures = [
    { id: "success-or-more", label: text.successOrMore },
    ...listed(words, rules.categories),
    { id: "death", label: text.death },
  ];
  return (
    <>
      {table && table.actors.length > 0 && (
        <div className="lab-pair">
          <Select
            label={text.actor}
            options={named(table.actors, text.anyone)}
            value={form.actor}
            onChange={(actor) => change({ actor })}
          />
          {form.actor && targets.length > 0 && (
            <Select
              label={text.target}
              options={named(targets, text.none)}
              value={form.target}
              onChange={(target) => change({ target })}
            />
          )}
        </div>
      )}
      <div className={topic === "heatmap" ? "stack" : "lab-pair lab-lead"}>
        <ActionField {...props} />
        {topic === "heatmap" && (
          <Select
            label={text.measure}
            options={measures}
            value={form.measure}
            onChange={(measure) => change({ measure })}
          />
        )}
        {topic !== "heatmap" && !form.actor && (
          <NumberStepper
            label={text.score}
            min={rules.core.scores.min}
            max={rules.core.scores.max}
            value={form.score}
            onChange={(score) => change({ score })}
          />
        )}
      </div>
      {topic !== "heatmap" && <LevelField {...props} />}
      {action.traits.includes("attack") && (
        <div className="lab-pair">
          <Select
            label={text.weapon}
            options={listed(words, rules.gear.weapons, text.usual)}
            value={form.weapon}
            onChange={(weapon) => change({ weapon })}
          />
          <Select
            label={text.targetArmour}
            options={listed(words, rules.gear.armours, text.usual)}
            value={form.armour}
            onChange={(armour) => change({ armour })}
          />
        </div>
      )}
      {topic === "reroll" && (
        <Switch isSelected={form.face !== null} onChange={(on) => change({ face: on ? USUAL_FACE : null })}>
          {text.rolled}
        </Switch>
      )}
      {topic === "reroll" && form.face !== null && (
        <NumberStepper label={text.face} min={1} max={100} value={form.face} onChange={(face) => change({ face })} />
      )}
      {topic !== "reroll" && topic !== "pairs" && (
        <Switch isSelected={form.arbitrium} onChange={(arbitrium) => change({ arbitrium })}>
          {text.arbitrium}
        </Switch>
      )}
      <FinerFields {...props} form={form} change={change} action={action} />
    </>
  );
}
