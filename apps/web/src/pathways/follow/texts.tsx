import { BanCircleIcon, InfoSignIcon, LabTestIcon, PhoneIcon, PrescriptionIcon } from '@blueprintjs/icons';
import { TickCircleIcon, TimeIcon, WarningSignIcon } from '@blueprintjs/icons';
import type { ReactNode } from 'react';
import type { RichText } from '#kernel/rich-text';
import type { Widget } from '#pathways/contract';
import { RichTextView } from '../../shared/rich-text/rich-text-view';

const ICONS = {
  information: InfoSignIcon,
  warning: WarningSignIcon,
  stop: BanCircleIcon,
  tick: TickCircleIcon,
  time: TimeIcon,
  phone: PhoneIcon,
  laboratory: LabTestIcon,
  medicine: PrescriptionIcon,
};

export const Words = ({ value }: { value: RichText }) => value.ops.length > 0 && <RichTextView value={value} />;

interface Props {
  widget: Widget;
  className?: string;
  /** Used when the builder chose none. */
  icon?: Widget['icon'];
  /** In place of the widget's text. */
  lead?: ReactNode;
  children?: ReactNode;
}

/** What every widget has: an icon, its text, its own content, and its secondary text. */
export function Framed({ widget, className = '', icon, lead = <Words value={widget.text} />, children }: Props) {
  const name = widget.icon ?? icon;
  const Icon = name && ICONS[name];
  return (
    <div className={`widget ${className}`}>
      {Icon && <Icon size={18} className="widget-icon" />}
      <div className="stack widget-body">
        {lead}
        {children}
        <Words value={widget.secondaryText} />
      </div>
    </div>
  );
}

export const MissingFile = () => <p className="muted">The file is missing.</p>;
