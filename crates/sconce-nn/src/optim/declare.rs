//! Declares the public face of an optimizer.

/// `options!` for an optimizer, which has at least `lr`. Each field is saved under its own name.
macro_rules! saved_options {
    (
        $(#[$meta:meta])*
        pub struct $name:ident {
            $($(#[$doc:meta])+ $field:ident: $type:ty = $default:expr $(=> |$value:ident: $accepted:ty| $convert:expr)?,)*
        }
        $(wants_foreach: $foreach:ident)?
    ) => {
        options! {
            $(#[$meta])*
            pub struct $name {
                $($(#[$doc])+ $field: $type = $default $(=> |$value: $accepted| $convert)?,)*
            }
        }

        impl $crate::optim::rule::Options for $name {
            #[inline]
            fn settings(&mut self) -> $crate::optim::settings::Settings<'_> {
                vec![$((stringify!($field), &mut self.$field),)*]
            }

            fn lr_mut(&mut self) -> &mut f64 {
                &mut self.lr
            }

            $(#[inline] fn wants_foreach(&self) -> Option<bool> {
                self.$foreach
            })?
        }
    };
}

/// `saved_options!` with the fields that most optimizers have.
macro_rules! optimizer_options {
    ($(#[$meta:meta])* pub struct $name:ident { $($fields:tt)* }) => {
        saved_options! {
            $(#[$meta])*
            pub struct $name {
                $($fields)*
                /// Climbs the gradient instead of descending it. Off by default.
                maximize: bool = false,
                /// Whether each operator handles many parameters at once, which is quicker on a GPU
                /// and needs more memory. By default it does on CUDA only.
                foreach: Option<bool> = None => |foreach: bool| Some(foreach),
            }
            wants_foreach: foreach
        }
    };
}

/// Declares an optimizer that runs the `Rule` of its options, starting from the given defaults.
macro_rules! optimizer {
    ($(#[$meta:meta])* pub struct $name:ident($options:ident = $defaults:expr);) => {
        $(#[$meta])*
        #[derive(Debug)]
        pub struct $name(super::engine::Engine<$options>);

        impl $name {
            /// Optimizes `params`, such as a module's `parameters()`, with PyTorch's defaults.
            pub fn new(params: impl sconce_core::args::IntoTensorList) -> Result<Self> {
                Self::new_with(params, |o| o)
            }

            /// [`new`](Self::new) with options, as in `|o| o.lr(0.01)`.
            pub fn new_with(
                params: impl sconce_core::args::IntoTensorList,
                options: impl FnOnce($options) -> $options,
            ) -> Result<Self> {
                let params = sconce_core::collect_tensors(params)?;
                super::engine::Engine::new(stringify!($name), params, options($defaults)).map(Self)
            }

            /// Adds parameters with options of their own, which start from the constructor's. They
            /// join any scheduler at its current epoch, with their own rate as the base.
            pub fn add_param_group(
                &mut self,
                params: impl sconce_core::args::IntoTensorList,
                options: impl FnOnce($options) -> $options,
            ) -> Result<()> {
                let options = options(self.0.defaults.clone());
                self.0.add_group(sconce_core::collect_tensors(params)?, options)
            }

            /// Changes options of the group at `index`, from the next step on.
            pub fn set_options(
                &mut self,
                index: usize,
                options: impl FnOnce($options) -> $options,
            ) -> Result<()> {
                self.0.set_options(index, options)
            }
        }

        impl super::Optimizer for $name {
            #[inline]
            fn step(&mut self) -> Result<()> {
                self.0.step(None).map(drop)
            }

            #[inline]
            fn step_unscaling(&mut self, scale: f64) -> Result<bool> {
                self.0.step(Some(scale))
            }

            #[inline]
            fn may_unscale(&self) -> bool {
                self.0.may_unscale()
            }

            fn param_groups(&self) -> &[super::ParamGroup] {
                &self.0.groups
            }

            fn param_groups_mut(&mut self) -> &mut [super::ParamGroup] {
                &mut self.0.groups
            }

            #[inline]
            fn state_dict(&self) -> Result<sconce_io::Value> {
                self.0.state_dict()
            }

            #[inline]
            fn load_state_dict(&mut self, state: &sconce_io::Value) -> Result<()> {
                self.0.load_state_dict(state)
            }
        }
    };
}

/// Declares an enum that is saved as one of PyTorch's words, or as `None`. A second word may follow, which loads too.
macro_rules! words {
    ($(#[$meta:meta])+ pub enum $name:ident { $($(#[$doc:meta])+ $variant:ident = $saved:expr $(; $also:pat)?,)+ }) => {
        $(#[$meta])+
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum $name {
            $($(#[$doc])+ $variant,)+
        }

        impl $crate::optim::settings::Setting for $name {
            #[inline]
            fn save(&self) -> sconce_io::Value {
                match self {
                    $(Self::$variant => Option::<&str>::from($saved).into(),)+
                }
            }

            #[inline]
            fn load(&mut self, value: &sconce_io::Value) -> Option<()> {
                let word = if value.is_none() { None } else { Some(value.as_str()?) };
                let variants = [$((Self::$variant, word == Option::from($saved) $(|| matches!(word, Some($also)))?)),+];
                *self = variants.into_iter().find(|it| it.1)?.0;
                Some(())
            }
        }
    };
}

/// Checks that each of the named options is zero or more.
macro_rules! ensure_not_negative {
    ($options:ident: $($field:ident),+) => {$(
        let value = $options.$field;
        ensure!(value >= 0., "`{}` must not be negative, but is {value}", stringify!($field));
    )+};
}
