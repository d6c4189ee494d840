import { LIST_LIMITS } from '@app/contract';
import Search from '@mui/icons-material/Search';
import { Alert, Box, Button, InputBase, Typography } from '@mui/material';
import { useEffect, useId, useState, type KeyboardEvent, type ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';
import { EmptyState } from '../../../components/EmptyState';
import { useIsPhone } from '../../../hooks/use-is-phone';
import { common } from '../../../i18n/common';
import { SearchOption } from './SearchOption';
import { text } from './text';
import { useSearch } from './use-search';

export function SearchPanel({ onClose }: { onClose: () => void }): ReactElement {
  const [value, setValue] = useState('');
  const [isComposing, setComposing] = useState(false);
  const [place, setPlace] = useState(0);
  // Enter that comes before the answer waits for it, so that it never opens a hit of the previous search.
  const [wantsOpen, setWantsOpen] = useState(false);
  // While pinyin is being composed, input methods put marks between its syllables.
  const typed = (isComposing ? value.replaceAll("'", '') : value).trim();
  const { groups, isCurrent, error } = useSearch(typed);
  const choices = groups.flatMap((group) => group.choices);
  const active = choices[place] ?? choices[0];
  const phone = useIsPhone();
  const navigate = useNavigate();
  const listId = useId();

  const target = wantsOpen && isCurrent ? active?.to : undefined;
  useEffect(() => {
    if (!target) return;
    void navigate(target);
    onClose();
  }, [target, navigate, onClose]);

  const onKeyDown = (event: KeyboardEvent): void => {
    // These keys then belong to the input method. Safari tells so only by this code.
    if (event.nativeEvent.isComposing || event.keyCode === 229) return event.stopPropagation();
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step && active) setPlace((choices.indexOf(active) + step + choices.length) % choices.length);
    // A phone's search key only puts the keyboard away, to show the hits.
    else if (event.key === 'Enter' && phone) (event.target as HTMLElement).blur();
    else if (event.key === 'Enter') setWantsOpen(true);
    else return;
    event.preventDefault();
  };

  return (
    <>
      <Box
        sx={{
          display: 'flex',
          alignItems: 'center',
          gap: 1.25,
          pl: 2,
          pr: 1,
          borderBottom: 1,
          borderColor: 'divider',
        }}
      >
        <Search color="action" />
        <InputBase
          autoFocus
          fullWidth
          value={value}
          placeholder={text.placeholder}
          onChange={(event) => {
            setValue(event.target.value);
            setPlace(0);
            setWantsOpen(false);
          }}
          onCompositionStart={() => setComposing(true)}
          onCompositionEnd={() => setComposing(false)}
          onKeyDown={onKeyDown}
          inputProps={{
            role: 'combobox',
            'aria-label': text.everything,
            'aria-autocomplete': 'list',
            'aria-expanded': choices.length > 0,
            'aria-controls': listId,
            'aria-activedescendant': active && `${listId}-${choices.indexOf(active)}`,
            maxLength: LIST_LIMITS.query,
            enterKeyHint: 'search',
            autoCapitalize: 'none',
            autoComplete: 'off',
            spellCheck: false,
          }}
          sx={{ height: 54, fontSize: 16 }}
        />
        {phone && <Button onClick={onClose}>{common.cancel}</Button>}
      </Box>
      <div role="status">
        {error && <Alert severity="error">{error.message}</Alert>}
        {choices.length === 0 && !error && (
          <EmptyState title={typed && isCurrent ? text.none({ q: typed }) : text.hint} />
        )}
      </div>
      <Box
        id={listId}
        role="listbox"
        aria-label={text.results}
        hidden={choices.length === 0}
        sx={{ overflowY: 'auto', px: 1, pb: 1 }}
      >
        {groups.map(({ label, choices: own }) => (
          <div key={label} role="group" aria-label={label}>
            <Typography
              aria-hidden
              variant="caption"
              component="div"
              color="textSecondary"
              sx={{ px: 1.25, pt: 1.25, pb: 0.25 }}
            >
              {label}
            </Typography>
            {own.map((choice) => (
              <SearchOption
                key={choice.to}
                id={`${listId}-${choices.indexOf(choice)}`}
                choice={choice}
                typed={typed}
                isActive={choice === active && !phone}
                onPoint={() => setPlace(choices.indexOf(choice))}
                onOpen={onClose}
              />
            ))}
          </div>
        ))}
      </Box>
      {!phone && (
        <Typography
          variant="caption"
          color="textSecondary"
          sx={{ px: 2.25, py: 1, borderTop: 1, borderColor: 'divider' }}
        >
          {text.keys}
        </Typography>
      )}
    </>
  );
}
