"""What people see of a tournament: each message, with the handlers of its buttons."""
