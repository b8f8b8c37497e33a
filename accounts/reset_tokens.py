from allauth.account.forms import EmailAwarePasswordResetTokenGenerator


class ResetTokenGenerator(EmailAwarePasswordResetTokenGenerator):
    # With Django's own salt, a link that version 0.2.0 mailed to an unconfirmed address would still work.
    key_salt = "sevens.reset_by_confirmed_address"
