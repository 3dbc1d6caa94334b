//! Declares the public face of an optimizer.

/// `options!` with the fields that every optimizer has. Each field is saved under its own name.
macro_rules! optimizer_options {
    (
        $(#[$meta:meta])*
        pub struct $name:ident {
            $($(#[$doc:meta])+ $field:ident: $type:ty = $default:expr $(=> |$value:ident: $accepted:ty| $convert:expr)?,)*
        }
    ) => {
        options! {
            $(#[$meta])*
            pub struct $name {
                $($(#[$doc])+ $field: $type = $default $(=> |$value: $accepted| $convert)?,)*
                /// Climbs the gradient instead of descending it. Off by default.
                maximize: bool = false,
                /// Whether each operator handles many parameters at once, which is quicker on a GPU
                /// and needs more memory. By default it does on CUDA only.
                foreach: Option<bool> = None => |foreach: bool| Some(foreach),
            }
        }

        impl super::rule::Options for $name {
            fn settings(&mut self) -> super::settings::Settings<'_> {
                vec![
                    $((stringify!($field), &mut self.$field),)*
                    ("maximize", &mut self.maximize),
                    ("foreach", &mut self.foreach),
                ]
            }

            fn lr_mut(&mut self) -> &mut f64 {
                &mut self.lr
            }

            fn wants_foreach(&self) -> Option<bool> {
                self.foreach
            }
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
            pub fn new(params: impl sconce_core::args::TensorList) -> Result<Self> {
                Self::new_with(params, |o| o)
            }

            /// [`new`](Self::new) with options, as in `|o| o.lr(0.01)`.
            pub fn new_with(
                params: impl sconce_core::args::TensorList,
                options: impl FnOnce($options) -> $options,
            ) -> Result<Self> {
                let params = sconce_core::__private::to_tensors(params);
                super::engine::Engine::new(stringify!($name), params, options($defaults)).map(Self)
            }

            /// Adds parameters with options of their own, which start from the constructor's. They
            /// join any scheduler at its current epoch, with their own rate as the base.
            pub fn add_param_group(
                &mut self,
                params: impl sconce_core::args::TensorList,
                options: impl FnOnce($options) -> $options,
            ) -> Result<()> {
                let options = options(self.0.defaults.clone());
                self.0.add_group(sconce_core::__private::to_tensors(params), options)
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

        // `inline` leaves the engine to be compiled only for the optimizers that a program uses.
        impl super::Optimizer for $name {
            #[inline]
            fn step(&mut self) -> Result<()> {
                self.0.step()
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

/// Checks that each of the named options is zero or more.
macro_rules! ensure_not_negative {
    ($options:ident: $($field:ident),+) => {$(
        let value = $options.$field;
        ensure!(value >= 0., "`{}` must not be negative, but is {value}", stringify!($field));
    )+};
}
