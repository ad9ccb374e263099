//! The declarative spec of AMD's GPU instruction sets, with its parser and validator.
