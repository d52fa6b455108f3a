import type { LucideIcon } from "lucide-react";
import type { ReactNode } from "react";
import { Menu as AriaMenu, MenuItem, MenuTrigger, Popover } from "react-aria-components";
import "./overlay.css";

export interface MenuChoice {
  readonly label: string;
  readonly icon?: LucideIcon;
  readonly onAction: () => void;
  readonly isDisabled?: boolean;
  readonly danger?: boolean;
}

interface MenuProps {
  /** `false` leaves a choice out. */
  readonly items: readonly (MenuChoice | false)[];
  /** The `Button` or `IconButton` that opens it. */
  readonly children: ReactNode;
}

export function Menu({ items, children }: MenuProps): ReactNode {
  return (
    <MenuTrigger>
      {children}
      <Popover className="popover" placement="bottom end">
        <AriaMenu className="menu">
          {items
            .filter((item) => item !== false)
            .map(({ label, icon: Icon, onAction, isDisabled, danger }, index) => (
              <MenuItem
                key={index}
                className="menu-item"
                textValue={label}
                onAction={onAction}
                isDisabled={isDisabled}
                data-tone={danger ? "danger" : undefined}
              >
                {Icon && <Icon size={18} aria-hidden />}
                {label}
              </MenuItem>
            ))}
        </AriaMenu>
      </Popover>
    </MenuTrigger>
  );
}
