import { Check, ChevronDown, type LucideIcon, Search } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import {
  Button,
  ListBox,
  ListBoxItem,
  Menu,
  MenuItem,
  MenuTrigger,
  Popover,
  Select,
  SelectValue,
  Switch,
  type SwitchProps,
  ToggleButton,
  ToggleButtonGroup,
  Tooltip,
  TooltipTrigger,
} from 'react-aria-components';

interface IconButtonProps {
  icon: LucideIcon;
  label: string;
  isDisabled?: boolean;
  onPress(): void;
}

export function IconButton({ icon: Icon, label, ...button }: IconButtonProps): ReactElement {
  return (
    <TooltipTrigger delay={500} closeDelay={0}>
      <Button className="button quiet square" aria-label={label} {...button}>
        <Icon />
      </Button>
      <Tooltip className="tooltip" offset={6}>
        {label}
      </Tooltip>
    </TooltipTrigger>
  );
}

interface ChoiceProps<Id extends string> {
  label: string;
  value: Id;
  options: { id: Id; label: string; prefix?: ReactNode }[];
  isDisabled?: boolean;
  onChange(value: Id): void;
}

export function Segments<Id extends string>(props: ChoiceProps<Id> & { autoFocus?: boolean }): ReactElement {
  const { label, value, options, autoFocus, onChange } = props;
  return (
    <ToggleButtonGroup
      className="segments"
      aria-label={label}
      disallowEmptySelection
      selectedKeys={[value]}
      onSelectionChange={([key]) => onChange(key as Id)}
    >
      {options.map((option) => (
        <ToggleButton key={option.id} id={option.id} autoFocus={autoFocus && option.id === value}>
          {option.prefix}
          {option.label}
        </ToggleButton>
      ))}
    </ToggleButtonGroup>
  );
}

export function Picker<Id extends string>({ label, options, onChange, ...select }: ChoiceProps<Id>): ReactElement {
  return (
    <Select className="picker" aria-label={label} onChange={(key) => onChange(key as Id)} {...select}>
      <Button className="button quiet">
        {options.find(({ id }) => id === select.value)?.prefix}
        <SelectValue className="clipped">{({ selectedText }) => selectedText}</SelectValue>
        <ChevronDown />
      </Button>
      <Popover offset={4} placement="bottom start">
        <ListBox className="options">
          {options.map((option) => (
            <ListBoxItem key={option.id} id={option.id} textValue={option.label} className="option">
              {option.prefix}
              {option.label}
              <Check />
            </ListBoxItem>
          ))}
        </ListBox>
      </Popover>
    </Select>
  );
}

interface ActionMenuProps<Id extends string> {
  icon: LucideIcon;
  label: string;
  actions: { id: Id; label: string }[];
  onAction(id: Id): void;
}

export function ActionMenu<Id extends string>({
  icon: Icon,
  label,
  actions,
  onAction,
}: ActionMenuProps<Id>): ReactElement {
  return (
    <MenuTrigger>
      <Button className="button">
        <Icon />
        {label}
      </Button>
      <Popover offset={4} placement="bottom end">
        <Menu className="options" items={actions} onAction={(key) => onAction(key as Id)}>
          {(action) => <MenuItem className="option">{action.label}</MenuItem>}
        </Menu>
      </Popover>
    </MenuTrigger>
  );
}

export function Toggle({ children, ...props }: Omit<SwitchProps, 'children'> & { children?: ReactNode }): ReactElement {
  return (
    <Switch className="switch" {...props}>
      <span className="track" />
      {children}
    </Switch>
  );
}

interface SearchBoxProps {
  label: string;
  value: string;
  onChange(value: string): void;
}

export function SearchBox({ label, value, onChange }: SearchBoxProps): ReactElement {
  return (
    <div className="search">
      <Search />
      <input
        className="input"
        type="search"
        aria-label={label}
        placeholder={label}
        maxLength={1000}
        value={value}
        onChange={(event) => onChange(event.target.value)}
      />
    </div>
  );
}
