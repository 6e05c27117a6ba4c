#pragma once

#include "tests/support/desk.h"
#include "tests/support/driver.h"
#include "tests/support/testing.h"

/// The base of a test whose functions each work on a desk's project in the real window.
class DeskWindowTest : public QObject {
    Q_OBJECT

protected:
    /// Leaves the desk, and opens its project as Ada.
    void openWindow()
    {
        m_desk->close();
        m_driver = std::make_unique<Driver>();
        m_driver->open(m_desk->path(), u"Ada"_s);
    }

    std::unique_ptr<Desk> m_desk;
    std::unique_ptr<Driver> m_driver;

private slots:
    void cleanup()
    {
        m_driver.reset();
        m_desk.reset();
    }
};
