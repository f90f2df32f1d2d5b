import { commonText } from '../wording/common';

interface Props {
  value: string;
  onChange: (name: string) => void;
  label?: string;
  placeholder?: string;
}

/** It sets no length: browsers count an emoji as several characters, and the server says when a name is too long. */
export function NameField({ value, onChange, label = commonText.yourName, placeholder }: Props) {
  return (
    <label class="field">
      {label}
      <input
        type="text"
        autocomplete="off"
        autocapitalize="words"
        spellcheck={false}
        placeholder={placeholder}
        value={value}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </label>
  );
}
