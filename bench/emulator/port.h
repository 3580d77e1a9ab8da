/* GPIO's DIR, OUT and IN registers, and the buttons' 74HC165 on port B. A key scan makes
 * sixty accesses, which in Python cost more than all the rest of a sleeping program. */
#include <stdint.h>

#define PORT_START 0x01008000 /* from the start of the peripheral bus */
#define PORT_SIZE 0x400
#define PORT_GROUP 0x80
#define PORT_DIR 0x00 /* within a group */
#define PORT_OUT 0x10
#define PORT_IN 0x20
#define PORT_PINCFG 0x40
#define PORT_PULLEN 0x04
#define PORT_B 1

#define BUTTON_LATCH (1u << 0)
#define BUTTON_DATA (1u << 30)
#define BUTTON_CLOCK (1u << 31)

/* Keep in step with cpu.PortState. */
typedef struct {
    uint32_t registers[PORT_SIZE / 4];
    uint32_t buttons_held; /* a bit for each, in the order they are shifted out */
    uint32_t buttons_shifting;
} Port;

/* An input reads high if the shift register drives it or its pull-up is on. */
static uint32_t port_input(const Port *port, uint32_t group) {
    const uint32_t *registers = port->registers + group * PORT_GROUP / 4;
    const uint8_t *configs = (const uint8_t *)registers + PORT_PINCFG;
    uint32_t follows_output = registers[PORT_DIR / 4];
    for (int pin = 0; pin < 32; pin++) {
        if (configs[pin] & PORT_PULLEN) {
            follows_output |= 1u << pin;
        }
    }
    uint32_t driven = group == PORT_B && port->buttons_shifting & 1 ? BUTTON_DATA : 0;
    return (registers[PORT_OUT / 4] & follows_output) | driven;
}

/* Reads DIR, OUT or IN. The first two are each followed by clear, set and toggle registers. */
static uint32_t port_read(const Port *port, uint32_t offset) {
    if (offset % PORT_GROUP == PORT_IN) {
        return port_input(port, offset / PORT_GROUP);
    }
    return port->registers[(offset & ~0xFu) / 4] >> 8 * (offset % 4);
}

/* What DIR or OUT becomes when `value` is written to it or to one of those three. */
static uint32_t port_combine(uint32_t old, uint32_t offset, uint32_t value) {
    uint32_t results[] = {value, old & ~value, old | value, old ^ value};
    return results[offset / 4 % 4];
}

/* Stores DIR or OUT. The 74HC165 loads while its latch is low and shifts on a rising clock. */
static void port_store(Port *port, uint32_t offset, uint32_t value) {
    uint32_t rose = value & ~port->registers[offset / 4];
    port->registers[offset / 4] = value;
    if (offset != PORT_B * PORT_GROUP + PORT_OUT) {
        return;
    }
    if (rose & BUTTON_LATCH || !(value & BUTTON_LATCH)) {
        port->buttons_shifting = port->buttons_held;
    } else if (rose & BUTTON_CLOCK) {
        port->buttons_shifting >>= 1;
    }
}
