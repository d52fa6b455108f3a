import type { LucideIcon } from "lucide-react";
import type { ReactNode } from "react";
import { Button as AriaButton, type ButtonProps as AriaButtonProps } from "react-aria-components";
import { classes } from "./classes.js";
import "./button.css";

interface ButtonProps extends Omit<AriaButtonProps, "className" | "children"> {
  readonly variant?: "primary" | "secondary" | "quiet" | "danger";
  readonly size?: "small" | "medium" | "large";
  readonly icon?: LucideIcon;
  readonly className?: string;
  /** A hint for a mouse. */
  readonly title?: string;
  readonly children?: ReactNode;
}

export function Button({
  variant = "secondary",
  size = "medium",
  icon: Icon,
  className,
  title,
  children,
  ...rest
}: ButtonProps): ReactNode {
  return (
    <AriaButton
      {...rest}
      ref={(element) => {
        if (element && title) element.title = title;
      }}
      className={classes("button", `button-${variant}`, `button-${size}`, className)}
    >
      {Icon && <Icon size={size === "small" ? 16 : 19} aria-hidden />}
      {children}
    </AriaButton>
  );
}

export function IconButton({
  label,
  className,
  ...rest
}: Omit<ButtonProps, "children"> & { readonly label: string; readonly icon: LucideIcon }): ReactNode {
  return (
    <Button variant="quiet" title={label} {...rest} aria-label={label} className={classes("button-icon", className)} />
  );
}
