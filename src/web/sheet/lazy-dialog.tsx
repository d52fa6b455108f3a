import { type ComponentType, type ReactNode, useEffect, useEffectEvent, useState } from "react";
import { attemptAsync, type Refusal } from "../../base/refusal.js";
import { onDemand } from "../backend/on-demand.js";
import { useLanguage } from "../i18n/language.js";
import { toast } from "../ui/toast.js";

/** A dialog that is fetched when first opened. If the network is down it says so, where `lazy` would end the screen. */
export function lazyDialog<Props extends { readonly onClose: () => void }>(
  load: () => Promise<{ default: ComponentType<Props> }>,
): ComponentType<Props> {
  let fetched: ComponentType<Props> | null = null;
  return function LazyDialog(props: Props): ReactNode {
    const { language } = useLanguage();
    const [Loaded, setLoaded] = useState(() => fetched);
    const giveUp = useEffectEvent(({ message }: Refusal) => {
      toast(message[language], { tone: "danger" });
      props.onClose();
    });
    useEffect(() => {
      void attemptAsync(() => onDemand(load())).then((result) => {
        if (!result.ok) return giveUp(result.refusal);
        fetched = result.value.default;
        setLoaded(() => fetched);
      });
    }, [load]);
    return Loaded && <Loaded {...props} />;
  };
}
