//! Declares the structs that `_with` constructors pass to their closures, and checks settings.

/// Declares a struct of options with PyTorch's defaults, and a setter for each field.
///
/// A field is `name: Type = default`. Its setter takes that type, unless `=> |value: Accepted| ..`
/// follows to convert another.
macro_rules! options {
    (
        $(#[$meta:meta])*
        pub struct $name:ident $(<const $n:ident>)? {
            $(
                $(#[$doc:meta])+
                $field:ident: $type:ty = $default:expr $(=> |$value:ident: $accepted:ty| $convert:expr)?,
            )*
        }
    ) => {
        $(#[$meta])*
        #[derive(Clone, Debug)]
        #[must_use]
        #[non_exhaustive]
        pub struct $name $(<const $n: usize>)? {
            $(pub(crate) $field: $type,)*
        }

        #[allow(clippy::derivable_impls)]
        impl $(<const $n: usize>)? Default for $name $(<$n>)? {
            fn default() -> Self {
                Self { $($field: $default,)* }
            }
        }

        impl $(<const $n: usize>)? $name $(<$n>)? {
            $(options!(@setter [$(#[$doc])+] $field: $type $(=> |$value: $accepted| $convert)?);)*
        }
    };
    (@setter [$($doc:tt)+] $field:ident: $type:ty) => {
        options!(@setter [$($doc)+] $field: $type => |$field: $type| $field);
    };
    (@setter [$($doc:tt)+] $field:ident: $type:ty => |$value:ident: $accepted:ty| $convert:expr) => {
        $($doc)+
        pub fn $field(mut self, $value: $accepted) -> Self {
            self.$field = $convert;
            self
        }
    };
}

/// Returns an error of kind `Value`, with a formatted message, unless the condition holds.
macro_rules! ensure {
    ($condition:expr, $($message:tt)+) => {
        // Bound first, so that a NaN fails a comparison instead of passing its negation.
        let holds: bool = $condition;
        if !holds {
            let message = format!($($message)+);
            return Err(sconce_core::Error::new(sconce_core::ErrorKind::Value, message));
        }
    };
}
