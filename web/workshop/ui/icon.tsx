// Line icons on a grid of 16.
const PATHS = {
  play: "M4.5 2.8v10.4L13 8z",
  check: "M2.8 8.5l3.4 3.4 7-7.6",
  plus: "M8 3v10M3 8h10",
  close: "M4 4l8 8M12 4l-8 8",
  more: "M3 8h.01M8 8h.01M13 8h.01",
  down: "M4 6l4 4 4-4",
  right: "M6 4l4 4-4 4",
  files: "M2 4h4.5l1.3 1.6H14V13H2z",
  search: "M7 2.5a4.5 4.5 0 100 9 4.5 4.5 0 000-9zM10.5 10.5L14 14",
  history: "M2.5 8A5.5 5.5 0 104.2 4L2.5 5.7M2.5 2.5v3.2h3.2M8 5v3.2l2.2 1.4",
  book: "M8 4C6.5 2.8 4 2.8 2 3.2v9.4c2-.4 4.5-.4 6 .8 1.5-1.2 4-1.2 6-.8V3.2C12 2.8 9.5 2.8 8 4zv9.4",
  upload: "M8 10.5V2.5M4.8 5.5L8 2.3l3.2 3.2M2.5 10.5v3h11v-3",
  code: "M5.5 4.5L2 8l3.5 3.5M10.5 4.5L14 8l-3.5 3.5",
  picture: "M2 3h12v10H2zM2 11l3.5-3.5 3 3L10.5 9 14 12M10.8 6h.01",
  sound:
    "M6 11.5V3.5l7-1v8M6 11.5a1.8 1.8 0 11-3.6 0 1.8 1.8 0 013.6 0zM13 10.5a1.8 1.8 0 11-3.6 0 1.8 1.8 0 013.6 0z",
  grid: "M2.5 2.5h11v11h-11zM8 2.5v11M2.5 8h11",
  drop: "M8 2C6 5 3.8 7 3.8 9.8a4.2 4.2 0 008.4 0C12.2 7 10 5 8 2z",
  file: "M3.5 2h5.5l3.5 3.5V14h-9zM9 2v3.5h3.5",
  warning: "M8 2.2L14.3 13.3H1.7zM8 6.5v3M8 11.4h.01",
  error: "M8 2a6 6 0 100 12A6 6 0 008 2zM6 6l4 4M10 6l-4 4",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class={`icon ${name}-icon`} viewBox="0 0 16 16" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}

export function IconButton(props: {
  icon: IconName;
  label: string;
  pressed?: boolean;
  onClick(): void;
}) {
  const { icon, label, pressed, onClick } = props;
  return (
    <button
      type="button"
      class="quiet square"
      title={label}
      aria-label={label}
      aria-pressed={pressed}
      onClick={onClick}
    >
      <Icon name={icon} />
    </button>
  );
}
