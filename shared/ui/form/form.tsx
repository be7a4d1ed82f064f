import { Button, type ButtonProps } from '@blueprintjs/core';
import { zodResolver } from '@hookform/resolvers/zod';
import type { ReactElement, ReactNode } from 'react';
import {
  FormProvider,
  useForm,
  useFormState,
  type DefaultValues,
  type FieldValues,
  type UseFormReturn,
} from 'react-hook-form';
import type * as z from 'zod';

export function useZodForm<Typed extends FieldValues, Parsed>(
  schema: z.ZodType<Parsed, Typed>,
  defaultValues?: DefaultValues<NoInfer<Typed>>,
): UseFormReturn<Typed, unknown, Parsed> {
  return useForm<Typed, unknown, Parsed>({ resolver: zodResolver(schema), defaultValues, mode: 'onTouched' });
}

interface FormProps<Typed extends FieldValues, Parsed> {
  form: UseFormReturn<Typed, unknown, Parsed>;
  /** Return the call's promise, and the submit button spins until it settles. */
  onSubmit: (values: Parsed) => unknown;
  className?: string;
  children: ReactNode;
}

export function Form<Typed extends FieldValues, Parsed>({
  form,
  onSubmit,
  className = 'stack',
  children,
}: FormProps<Typed, Parsed>): ReactElement {
  const submit = form.handleSubmit((values) => onSubmit(values));
  return (
    <FormProvider {...form}>
      <form
        className={className}
        noValidate
        onSubmit={(event) => {
          // React carries events up through portals, to the form that opened this one's dialog.
          event.stopPropagation();
          void submit(event);
        }}
      >
        {children}
      </form>
    </FormProvider>
  );
}

export function SubmitButton({
  requireValid,
  disabled,
  ...button
}: ButtonProps & { requireValid?: boolean }): ReactElement {
  const state = useFormState();
  return (
    <Button
      type="submit"
      intent="primary"
      loading={state.isSubmitting}
      disabled={disabled || (requireValid && !state.isValid)}
      {...button}
    />
  );
}
